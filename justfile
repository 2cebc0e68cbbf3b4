# Short names for the tasks in deno.json. Arguments after a workflow recipe go to "helix scenarios run".
set positional-arguments

# The offline tests, and the static tier of the scenarios
test: && workflow-test
    deno task test

# The static tier: no network, container or runtime
workflow-test *args:
    deno task helix scenarios run "$@"

# The live tier, which calls real models and costs money
workflow-test-functional *args:
    TEST_FUNCTIONAL=1 deno task helix scenarios run --tier live "$@"

# Install into the pinned runtimes and drive them with the scripted model
install-test *args:
    deno task test:runtimes "$@"
