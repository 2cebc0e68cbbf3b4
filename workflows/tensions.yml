# Values that teams hold, and the pairs of them that collide.
# Write words in their base form: "ship" also finds "ships", "shipped" and "shipping".
# Use lower case, and spell as in "optimise" and "color". Articles are ignored, and 0 is any number in digits.
#
# A subject is words that take no side. Hints are words that lean towards a value; "a-b" is two words in a row.
# A cue shows a value by itself:
#
#   a, b     two cues                a/b     either word           a-b/c   "a b", or "c"
#   a .. b   up to 3 words between   a + b   "a", with "b" nearby  $name   any entry of that list under "words"
#   no a     "a" turned down in any way: "never a", "avoid a", "rather than a", "x over a", "a is forbidden"
version: 1

words:
  n: 0, one, two, three, four, five, six, seven, eight, nine, ten, twelve, fifteen, twenty, thirty, sixty, ninety, hundred
  all: every, all, each, any, everything, anything
  few: few, fewer, fewest, minimal, minimum, minimise, least, less, little
  anyone: anyone, anybody, everyone, everybody, whoever, any engineer/developer/employee
  ship: ship, release, deploy, deployment, launch, deliver, merge, go live, in front of, roll out, production
  often: daily, often, frequently, continuous, same day, every/each day, times day, within hour/minutes/hours, immediately, as soon as
  fast: fast, faster, fastest, quick, rapid, instant
  user: user, customer, people, person, client, member, visitor, player, reader, buyer, shopper, patient, student
  team: team, squad, group, engineer, developer, department, tribe
  tool: tool, tooling, stack, language, framework, technology, database, library, process
  check: test, review, verify, verification, validate, audit, check, qa, regression
  approval: approval, approve, sign off, signoff, permission, confirmation, confirm, authorisation, gate, gatekeeper
  human: human, person, people, manual, by hand, reviewer, operator, editor, moderator, clinician
  machine: agent, assistant, ai, model, bot, system, software, algorithm, machine, automation
  keep: keep, kept, retain, store, preserve, archive, hold
  erase: delete, erase, purge, expire, discard, destroy, wipe, forget, forgotten, deletion, erasure
  data: data, record, event, log, history, information, message, trace, telemetry
  personal: personal, pii, identifier, identifiable, private, sensitive, user data, customer data
  forever: forever, indefinitely, permanent, for good, for ever, for life, in perpetuity
  api: api, interface, contract, endpoint, integration, caller, client, format, schema, script, consumer, flag
  option: option, setting, knob, configuration, config, preference, toggle, switch
  input: input, data, request, payload, file, record, row, format, field, message, markup
  bad: bad, invalid, malformed, unknown, unexpected, messy, sloppy, ambiguous, partial, imperfect, broken
  error: error, failure, fail, exception, fault, wrong, invariant, down, unavailable
  cost: cost, spend, bill, budget, expense, dollar, cent, penny
  dep: dependency, third party, library, package, vendor
  choose: choose, pick, decide, select, set, own, free
  ui: screen, interface, ui, page, view, dashboard, form, control
  platform: platform, os, operating system, ios, android, device, desktop
  old: old, older, oldest, legacy, existing, previous, earlier, ancient
  new: new, newest, latest, modern, emerging, novel, current

subjects:
  releasing: ship release deploy deployment launch merge change production feature version work build go-out reach customer user deliver delivery live commit
  acting: ai claim command user payment modelchange decision decide act action production deploy merge agent assistant engineer step pipeline refund case request task
  code: problem product changecode codebase design build solution architecture system feature module function requirement need implementation write component software
  plans: plan roadmap sprint priority scope quarter work request backlog cycle week year iteration team
  load: load traffic user scale capacity server system design architecture database
  settings: user behavior default product preference setting option way workflow people choice tool configuration
  schemas: data field record document schema type store structure shape event payload
  services: service system application deploy database team process codebase repository module architecture
  libraries: solution technology product core engineerlibrary dependency code package component build write software problem tool stack service infrastructure
  hosting: supplier partner systemcloud provider vendor infrastructure service platform database host hosting run
  tools: tool technology tech stack framework language library runtime database version release dependency adopt upgrade toolchain compiler package
  interfaces: protocol sdk method driver firmware plugin library schema command option flagapi interface caller client integration version release endpoint upgrade user code script format contract behavior default name field design
  devices: browser device phone page hardware connection network screen app site experience load laptop
  protocols: standard specification spec protocol rfc format implementation implement behavior
  formats: format file data store storage encoding wire disk message state protocol payload
  results: result output answer response input query run same time
  explaining: code comment documentation docs document function write decision module wiki
  tests: test suite testing ci run check feedback
  failures: production system backend job sensor checkerror failure fail wrong unexpected exception problem fault break broken dependency service process state request missing bad something
  inputs: input data request file format parse parser payload field record user type send malformed invalid message date value schema
  batches: import batch row record item operation job transaction upload migration file
  reads: figure report total query chart booking saledata read write value replica region node balance state number record order stock user see network request update page
  processing: event job data update process work report dashboard run pipeline change
  records: email conversation document content disk storagedata record history log event message account information file version user customer personal copy backup row
  money: infrastructure server capacity cloud cost spend machine compute run service hosting region instance hardware
  places: data app device server cloud network work state user feature file document connection logic compute processing
  people: player reader patient student individual recording appdata user personal information customer people behavior usage collect activity visitor product person
  content: message content conversation file data chat account read user key upload note photo
  environments: data production test testing staging development environment record database debug
  logins: login log-in sign-in user account session access action password sign-up signup step checkout
  access: repository code channel permissionaccess information data document system production employee people company engineer staff dashboard team everyone
  errors: error message failure fail response wrong refuse reject reason
  members: user member account name post people identity participant person profile community
  speech: forum author moderator threadpost content speech user member community comment say opinion view publish platform
  marketplace: plugin extension app store marketplace listing publish developer seller catalogue integration
  danger: user action command dangerous system tool operation mistake destructive risky delete risk operator
  updates: update upgrade version patch install release user customer device
  screens: element column font taskuser interface screen ui page tool product design control feature people view app information layout button
  platforms: platform ios android app device windows mac desktop web os mobile look
  markets: country market region brand locale language culture product voice
  scope: feature product customer request tool scope need build roadmap user use-case workflow client
  usage: user people app notification attention time day product session message email
  selling: user customer subscription cancel sign-up trial upgrade checkout offer default plan people
  revenue: user customer feature product revenue money price business page tier plan service reader player
  forms: form field question sign-up signup ask onboarding registration profile application information
  wording: voice tone communication messageword wording language write text term copy notice reader sentence explain
  output: output command print cli terminal tool log stdout run
  models: model decision prediction answer algorithm score assistant question ai
  support: customer support question help user ticket onboarding sales answer
  teams: team tool stack language framework service process squad company engineer technology practice way
  ownership: code module component change service team codebase repository file edit
  decisions: decision decide choice team call proposal agree disagree option direction contract
  hours: engineer team people day work message question meeting colleague time reply hour week decision discussion chat
  hiring: hire hiring candidate team role headcount people engineer recruit seat position
  operations: production deploy incident outage engineer developer change server mistake alert page failure configuration
  branches: branch merge main trunk feature commit work
  network: server network node instance account authority control operate
  news: incident vulnerability outage public customer roadmap plan announcement breach flaw news
  tenants: account plan user apitenant customer database cluster infrastructure instance request usage
  games: game player level boss difficulty play

values:
  # Delivery
  speed:
    about: releasing
    cues: move fast/quickly, velocity, $fast + ship/release/deliver/delivery/launch/iterate/iteration, ship/release/launch early/now/first/today/sooner, time/speed/first to market, bias for/to/towards/toward action, speed + ship/deliver/delivery/release/perfection/polish/quality/process/win/launch, $often + ship/in-front-of, done is better, done over/beats perfect, momentum, no test/review + ship/release/deploy/merge + fast/quick/speed/first/slow, skip .. $check, test in production, get .. out + $fast/week/today/now/there/door, ship .. fix + later/tomorrow/after/forward, fast beats/over, days not week/month, week not month/quarter, hours not day/week, ship/release + ready-or-not
    hints: speed fast faster quick quickly velocity sooner early today hurry pace momentum rapid urgency iterate out-door moment minute hour right-away competitor race fix-forward afterwards tomorrow same-day out-there hustle sprint-to asap swift swiftly nimble first-mover faster-than cycle-time lead-time quickest ship-it ship-now tempo
  continuous release:
    about: releasing
    cues: $often + $ship, every/each .. commit/merge + production/live/deployed/shipped/released, straight/directly to production/main, deploy/release/ship on friday/demand/merge/green, any time/day/hour + deploy/ship/release, no freeze
    hints: continuous daily often hour minute moment immediately straight friday green many-times several-times same-day soon anytime whenever dozen frequent on-merge each-merge every-merge every-commit each-commit on-demand goes-live go-live year-round nonstop
  checked work:
    about: releasing
    cues: validate/verify/check/test/prove .. work/everything
    hints: validate verify check tested done
  assurance:
    about: releasing
    cues: thorough/exhaustive/rigorous/extensive/comprehensive + $check, manual/full/complete/formal/outside/external/independent .. regression/qa/audit/verification/certification, assurance, no $ship + until/without/unless/before + proven/sure/certain/audit/qa/verified/verification, safety/quality/correctness/reliability/stability first/over/before, measure twice, zero defect/bug, no velocity, soak/bake + $ship/week/day, slow down, slow and steady/careful, certify, error budget, no rush/hurry, take .. time + right/test/verify/check, get it right, rather/better .. late/slip/delay/slow, nothing + $ship + until/before/without + tested/verified/proven/certain
    hints: thorough careful caution cautious rigour rigor rigorous audit regression proven prove verify verification validate safety quality qa exhaustive certain sure soak bake staging certify defect stability reliability tested checklist inspect twice slow slowly flawless never-rush meticulous painstaking scrutiny scrutinise bulletproof battle-test signed-off test-cycle hardening burn-in hazard formal-proof qualification qualify certainty risk-averse
  polish:
    about: releasing
    cues: polish, pixel perfect, when it is ready/done/right, until .. ready/perfect/right/finished, however long + $ship/done/ready/take, no half baked/finished/done, no rough/unfinished/beta/mvp/incomplete + $ship/user/customer, sweat detail, craft/craftsmanship, flawless, slip/move/miss .. date/deadline, no deadline, first impression, delay .. release/launch, date/deadline .. move/slip + when/if/longer, date/deadline are/is estimate, when it right/ready, only when + satisfied/ready/proud/happy + $ship, no date + $ship/announce/promise
    hints: polish perfect perfection finished detail delight complete ready edge-case quality pixel proud craft flawless refine excellent excellence delay late slip postpone beautiful long-takes takes right date-move when-ready satisfied perfectionist immaculate impeccable pristine lovable craftsmanship finish fit-and no-date sweat
  rough first:
    about: releasing
    cues: rough/ugly/unfinished/embarrass/imperfect/scrappy/half-finished/incomplete + $ship/version/user/prototype, good enough, mvp, minimum viable, no perfect/perfection/polish, eighty/80 percent + $ship/done, release/ship/launch early, flawed/buggy/basic/thin/early + release/version + teach/learn/better/beat/week/feedback, version one + embarrass/rough
    hints: rough prototype beta alpha early feedback iterate learn ugly embarrass embarrassing unfinished imperfect scrappy crude draft half barely minimal mvp good-enough sketch raw soon flawed half-baked unpolished bare-bones skeleton quick-version first-cut first-draft wip early-access rough-edge
  fixed dates:
    about: releasing
    cues: no move/slip/miss + date/deadline, date/deadline .. fixed/sacred/promise/commitment/firm/hold, hit/meet/keep .. date/deadline, on time/schedule + $ship, release train, ship/release weekly/monthly, every monday/tuesday/wednesday/thursday/friday/week/fortnight + $ship, fixed date/cadence/schedule, on schedule
    hints: date deadline train cadence calendar on-time punctual promised monthly weekly fortnight announced timetable clockwork every-friday every-week every-month ship-date launch-date release-date due-date timebox time-box immovable
  freeze:
    about: releasing
    cues: freeze/frozen + production/change/code/release/deploy/season, change/maintenance/release window, no deploy/release/ship + friday/weekend/holiday/season/peak/business-hours, quarterly/annual/yearly/twice-year/once-year/once-quarter/once-month/rare/infrequent + release/ship/deploy/upgrade, change advisory/board/control, big launch/release/bang, change nothing
    hints: quarter quarterly season window scheduled batch freeze frozen annual yearly twice-year once-year rare rarely seldom infrequent bundle holiday notice planned month blackout moratorium lockdown change-window maintenance-window release-window once-quarter once-month every-six embargo
  durability:
    about: code
    cues: no debt/shortcut/hack/workaround/corner, build/built .. to last, properly/right first time, do it properly/right, for decades, long term + build/quality/maintainability/code, root cause + fix, pay .. debt + first/immediately/before, no temporary/throwaway + code
    hints: properly last lasting maintainable long-term solid decade sound durable foundation right-way craftsmanship endure sturdy robust right-first years-to long-haul longevity built-to production-quality production-grade principled well-engineered thoroughly
  shortcuts:
    about: code
    cues: take/accept/borrow/embrace .. shortcut/debt, cut corner, quick and dirty, clean/fix/refactor/tidy/pay .. later/afterwards, hack + fine/ok/ship/now, throwaway/disposable + code, duct tape, debt is .. tool/fine/acceptable, hard code + fine/now/first, whatever works, break things + move
    hints: shortcut later market hack hacky scrappy expedient debt corner dirty throwaway disposable workaround kludge temporary mess messy hard-code quick patch duct-tape stopgap band-aid bodge cowboy good-enough clean-later fix-later tech-debt technical-debt
  approval:
    about: acting
    cues: $approval + $human/manager/board/security/legal/second/owner/lead/senior + need/require/must/before/until/without/every, $human .. approve/sign-off/review/decide/confirm/check, human in loop, four eyes, two/second .. reviewer/approval/pair-of-eyes/person/engineer + review/approve/approval/change/merge, ask/wait/require/need .. $approval + $machine/change/action/every/before, confirm/ask before + act/change/$machine, reviewed by/before, mandatory review, review board, no merge/ship/deploy/release/send/publish + without/until/unless + $approval/review, two .. eyes/key/signature, until/unless .. approve/approval/sign-off, no self approval/merge/review, no merge/approve + own + change/code/pull-request
    hints: approval approve approver reviewer review sign-off signs-off signed-off sign human manual permission oversight authorise authorisation countersign second-person two-people board committee consent confirm supervise supervisor person manager named eyes another-engineer peer colleague reviewed sign-offs signoff signature authorised vetted by-person by-human human-review human-decision ratify green-light go-ahead clearance veto in-control ask-first
  automation:
    about: acting
    cues: automate + $all/whole/entire/full/end-to-end, no $human + step/loop/gate/intervention/wait/touch/involve/approval/pipeline, no $approval/ask/bother/interrupt/supervision + $machine/pipeline/deploy, hands off/free, unattended, autonomous + $machine/act/run, fully automatic/automated, auto merge/deploy/approve/remediate, automatically + merge/deploy/ship/decide/approve/production/refund/resolve, self heal, lights out, on own + $machine/act, merge/deploy/decide/act + on-own/by-itself/alone + $machine/pipeline, no ask + $machine/platform/restart/rollback, autonomous/automatic/automated + remediation/decision/approval/action, settle/decide/resolve/approve/handle/process + automatic + claim/case/request/ticket/application/refund
    hints: automate automatic automation autonomy autonomous unattended unsupervised itself bot robot machine script hands-off hands-free overnight on-own algorithm auto self-healing remediation auto-merge auto-deploy automatically no-touch zero-touch touchless straight-through without-asking without-human machine-decide scripted ai-handle ai-decide
  initiative:
    about: acting
    cues: forgiveness + permission/ask, no permission/approval/sign-off/gatekeeper/committee + act/decide/ship/need/wait/deploy/engineer/team, just do it, bias for/to/towards/toward action, empower + decide/decision/act, closest to .. work/problem, push .. to main, trust .. $team/people + act/decide/ship/merge/judgment/judgement
    hints: trust empower initiative forgiveness judgement judgment go-ahead themselves yourself alone freely on-own anyone unilateral own-call apologise self-directed agency take-action just-do ownership-mindset act-first own-judgement own-judgment
  sealed plan:
    about: plans
    cues: limit/cap .. work-in-progress/wip, finish + before .. start, sprint/plan/scope/roadmap/cycle .. sealed/fixed/locked/frozen/protected/commitment/promise, stick to .. plan/roadmap, one thing at time, no change/add/interrupt + sprint/roadmap/plan/cycle, stop starting, commit + roadmap
    hints: sealed locked fixed commit commitment stick finish agreed frozen annual promise hold predictable settled advance
  responsiveness:
    about: plans
    cues: drop everything, jump .. queue, reprioritise/replan/pivot, respond/responding to change, change .. plan/course/direction/priority, no roadmap, priority/plan .. change, welcome .. changing
    hints: urgent adapt arrive pivot reprioritise reorder replan drop switch interrupt respond opportunity reshuffle change-course latest learn whenever morning
  design first:
    about: plans
    cues: design/spec/specification/plan/rfc/document/requirement .. before + code/build/implement/implementation/write/start, up front + design/plan/spec/specify, no code + without/until + spec/design/rfc/specification/plan, think/design/spec/plan first, specify + before/complete/fully, on paper + before, requirement/spec/design + complete/signed/approved/agreed + before, plan thoroughly/carefully/everything
    hints: spec specification specify rfc design-doc blueprint up-front upfront beforehand advance written proposal paper think before-code agreed analysis diagram signed on-paper before-coding before-building before-first architecture-first settled requirement-complete
  build to learn:
    about: plans
    cues: prototype/code/build/demo first, no spec/specification/plan/planning/design-doc/document/up-front + prototype/build/demo/emerge/working, emerge + design/architecture, learn by building/doing/shipping, start coding/building, code wins, start with code/prototype, working software + first/over
    hints: prototype spike experiment hack demo emerge discover tinker sketch by-building by-doing by-making start-coding dive working-code start-building making emergent figure-out working-software
  small changes:
    about: code
    cues: small/minimal/smallest/focused/narrow/surgical/tiny .. diff/patch/pull-request/pr, no unrelated/drive-by/adjacent + change/refactor/cleanup/code, touch/change only, if it .. broke/works + no-fix/touch/leave/fix, no touch/refactor + working/works, leave .. alone + code, no mix/bundle/combine + refactor/cleanup/formatting, one concern/thing/purpose per change/commit/pr
    hints: diff scope surgical narrow minimal smallest untouched focused asked ticket one-concern single-purpose
  tidy as you go:
    about: code
    cues: scout rule, leave .. better/cleaner, refactor + constantly/continuously/mercilessly/whenever/always/relentlessly/as-you-go, clean/tidy/fix .. as-you-go/whenever/whatever, broken window
    hints: refactor tidy cleanup clean cleaner better-than found campsite campground improve nearby pass-through unrelated
  incremental:
    about: code
    cues: no rewrite/big-bang, strangle/strangler, evolve/improve/migrate/replace + incremental/gradual/in-place/piece-by-piece, no start over/again, no from scratch + rewrite/start/rebuild
    hints: incremental gradual step piece evolve in-place bit-by renovate evolve-what
  rewrite:
    about: code
    cues: rewrite + scratch/freely/willing/start/whole/rather, start over/fresh/afresh, clean slate, throw .. away + code/system/rebuild
    hints: rewrite scratch rebuild afresh throw-away start-over slate replace greenfield
  feature work:
    about: plans
    cues: feature/roadmap .. first + ship/new/come/deliver, every sprint/week/release + new-feature/visible, no refactor/maintenance/cleanup + feature/customer/value, bug/defect .. can wait, feature .. win/sell/before
    hints: new-feature visible capability roadmap novelty
  defects first:
    about: plans
    cues: bug/defect .. before + feature/new, zero bug, no feature + bug/defect + open/until/while/known, stop line, fix bug/defect first
    hints: bug defect fix broken regression

  # Design and code
  simplicity:
    about: code
    cues: simplicity, simplest, keep .. simple, start/stay simple, simple + design/code/solution/architecture/thing/first/over, yagni, kiss, $few .. moving-part/part/layer/abstraction/concept/structure, no speculative/hypothetical/premature/future + build/abstraction/design/need/requirement/generality/feature, no abstraction/indirection/over-engineering/over-engineer, only what .. need/needed/required + build/today/now/implement, for today, today .. need/requirement/problem, no going-to/gonna need, solve + today/at-hand/front-of/actual + problem, build only/just, no just-in-case/might-need/some-day/someday, no interface/abstraction/layer + single/one + implementation/caller/use, just enough, narrowest/smallest/least/simplest thing/solution/design + work/solve
    hints: simple simplest simplicity minimal smallest today concrete plain now present current least fewest actual yet straightforward direct immediate at-hand front-of asked lean direct-code hard-wire hardcode hard-coded uncomplicated bare simplify barebones spartan right-now current-need current-requirement known-requirement actual-need dumbest narrowest just-enough only-what sufficient
  extensibility:
    about: code
    cues: design/build/built/plan/architect for .. change/future/extension/tomorrow/flexibility/reuse, extensible/extensibility/pluggable/swappable, flexible/flexibility + design/architecture/system/future/maximum/maximise/build, extension point + add/leave/provide/everywhere/offer/expose, future proof, anticipate + need/future/change/requirement, plugin/plug-in/hook + $all, generic/generalise/general-purpose + build/design/solution/framework/start/front/always, behind .. interface/abstraction + $all, abstract + early/everything/front, general case, leave room, plan/prepare for .. future/variation/growth/unknown, future/tomorrow .. need/requirement/use-case + design/build/support/anticipate/ready, replace/swap + without .. touch/change/rewrite + $all/component, make it general/generic/flexible/reusable, future product/team/customer/use + reuse/extend/need
    hints: flexible flexibility future plugin extend extension extensible abstraction abstract reusable generic general generalise tomorrow hook seam anticipate ahead swap swappable replaceable pluggable adaptable someday might foresee unforeseen room next-year layer later eventual framework speculative hypothetical variation general-case room-for interchangeable modular parameterise parameterised configurable-for future-need future-requirement future-proof forward-looking evolve evolution adaptability generality indirection plug plug-in over-engineer one-day down-road tomorrow-need
  large scale:
    about: load
    cues: design/build/built/architect/plan/ready for .. scale/million/billion/growth/times/x, scale + day-one/from-start/outset/up-front, hundred/thousand/ten/0 times/x + load/traffic/user/scale, web/planet/internet scale
    hints: million billion shard distributed hundredfold hundred thousand times growth planet horizontal massive day-one
  present scale:
    about: load
    cues: no scale + thing/until/premature/yet/before, single/one .. server/machine/box + enough/run/fit/until, scale .. later/when, load/traffic/user we have
    hints: today current single-server one-server one-machine one-box enough actual present later vertical
  performance:
    about: code
    cues: performance/speed/latency/throughput/efficiency + first/above/paramount/feature/win/matter/everything/priority/king, every/last .. millisecond/microsecond/nanosecond/cycle/allocation, hand tune/optimise/written + loop/assembly/path/speed/code, as fast as possible, fastest + code/implementation/possible/path/algorithm, squeeze, raw speed, optimise + aggressive/speed/performance/relentless/ruthless, bare metal, zero copy/cost/allocation, $all + byte/cycle/instruction + count/matter, faster + win/always/choose + code/implementation/version, give up + clean/readability/clarity/elegance/abstraction + millisecond/speed/performance/cycle
    hints: performance speed fast fastest faster latency unroll inline simd assembly unsafe benchmark hot-path hot-loop allocation cycle microsecond nanosecond millisecond throughput optimise optimisation tune squeeze efficient efficiency cpu intrinsic bit-twiddling trick clever cleverness frame-budget frame-rate fps cache-line lock-free zero-copy low-level hand-tuned hand-optimised vectorise blazing quickest raw-speed overhead micro-optimisation microoptimisation profile
  readability:
    about: code
    cues: readable/readability/clarity/legible + code/clever/cleverness/first/over/before/performance/speed, no clever/cleverness/trick/micro-optimisation, no premature + optimisation/optimise, obvious/plain/clear/boring code, optimise/write/written for .. reader/maintainer/reading/human, read .. more often, junior/newcomer + understand/read/follow + code, $anyone + understand/modify/follow/read + code/function, code is for people/human, boring/dumb/simple code, slower + clear/clearer/readable/simple/understand
    hints: readable readability clarity maintainer obvious understand clear clearest reader junior newcomer plain legible straightforward idiomatic comprehensible glance slower colleague human for-people teammate easy-to simple explain easy-read maintainable maintainability understandable self-evident clean-code clear-structure expressive elegance easy-understand next-person next-engineer beginner-friendly
  reuse:
    about: code
    cues: dry, no repeat yourself, no duplicate/duplication/copy + code/logic, exactly/only one place + logic/code/rule/live, extract + shared/common/repeat/duplicate, say/write it once, reuse + code/component/library/everything/maximise, shared/common code/library/logic
    hints: reuse shared share once extract common dry factor-out one-place consolidate single-implementation deduplicate centralise single-source one-definition one-implementation defined-once written-once shared-library shared-code common-library refactor-out
  duplication:
    about: code
    cues: duplicate/duplication/copy/copying + abstract/abstraction/coupling/dependency/share/fine/cheap/freely, no share + code/library/logic, share no/nothing, wrong abstraction, rule of three, third case/time/use, copy .. paste + fine/ok/prefer, self contained + service/module
    hints: stand-alone independent decouple copy duplicate duplication repeat repetition paste own-copy self-contained twice vendored copy-paste decoupled decoupling independence own-version wet fork
  explicitness:
    about: code
    cues: explicit + implicit/magic/convention/intent/everything/always/wire/configuration/declare, no magic/implicit/hidden + behavior/convention/default/wiring/code/explicit, no magic, spell .. out, no infer/guess/auto-detect + declare/state/explicit/configuration
    hints: explicit declare verbose spell spelled written-out stated visible register by-hand declaration wiring manifest spell-out explicitly unambiguous specify specified enumerate boilerplate no-surprise traceable greppable
  convention:
    about: code
    cues: convention over, no boilerplate/ceremony, zero/no config/configuration/setup + infer/detect/convention/automatic/guess, infer/auto-detect/autodetect/auto-discover + default/setting/name/convention/automatic/everything/framework, magic + good/feel/like/embrace, terse/terseness, by convention, figure .. out + framework/tool
    hints: convention infer inference automatic implicit concise magic guess detect discover figure-out work-out deduce derive terse reflection by-name file-name naming scan just-works sensible-default boilerplate-free autodetect auto-detect inferred automatically auto-wire autowire auto-discover metaprogramming behind-scenes zero-config dsl
  configurability:
    about: settings
    cues: configurable/customisable/tunable/overridable/adjustable + $all/fully/highly/user, customise/configure/tweak/override/tailor + $all/$user, $option for $all, expose/offer/add/give .. $option, full/total/complete control + $user, make it .. $option, customisation/configurability, $user + change/control/shape/decide + $all/how + work/look/behave, fit/adapt/bend to + any/every/each + workflow/team/process
    hints: configurable configure customise customisable setting option knob preference override tweak adjust adjustable tailor toggle switch tune theme rearrange own-way yours bend flexible plugin-point shape theirs personal-preference customisation configurability configuration own-workflow remap rebind reconfigure hackable scriptable malleable
  opinionated:
    about: settings
    cues: opinionated, no $option/customisation + add/offer/default/decide/decision/choose/user/one/page/screen, no knob/setting, one .. way + right/obvious/only/do/exactly, decisions not option, decide/choose for .. $user, $few $option, zero config/configuration, $option is .. failure/cost/debt/decision, we choose/decide/pick + so + $user/you/nobody, one + supported/blessed + path/way/workflow, we have opinion
    hints: opinion opinionated one-way right-way we-decide we-choose we-pick we-make sensible curated best-way fixed decision one-layout one-workflow prescriptive omakase single-way we-chose take-stand strong-opinion right-default good-default blessed
  types:
    about: schemas
    cues: strict/static/strong .. type/typing, type safe/safety, illegal state, schema first, strict/fixed/enforced .. schema, schema + before/up-front/enforce/on-write
    hints: schema type typed compile compiler declared enforce strict contract validate migration typing statically static-type strongly-typed type-check versioned-schema well-defined structured
  schemaless:
    about: schemas
    cues: schemaless, no schema, schema on read, dynamic type/typing/language, duck typing, any shape/structure, free form + data/field/store/record, no type annotation
    hints: schemaless dynamic arbitrary free-form freeform loose whatever blob untyped any-shape flexible anything they-like later
  immutability:
    about: code
    cues: immutable/immutability + state/value/structure/object, no mutate/mutation/mutable, pure function + $all/only
    hints: immutable immutability pure copy frozen constant functional new-value
  mutation:
    about: code
    cues: mutate/update/modify in place, no allocate/allocation/copy + memory/buffer/hot/loop/heap, reuse buffer, no allocation + avoid/every/hot/fast
    hints: mutate mutable mutation in-place buffer overwrite pool
  monolith:
    about: services
    cues: monolith/monolithic, one/single deployable/process/binary/codebase/artifact + system/application/everything/deploy/database/product, no microservice, release/deploy/ship together, lockstep, one/single/shared database + $all
    hints: monolith single one-process one-codebase one-application one-binary one-database together one-deployable single-deployable single-process single-application one-app one-service single-binary
  services:
    about: services
    cues: microservice, independent/separately + deploy/release/deployable + service/team, own .. service/database/datastore + each/every/team, small service, no share + database + service/team
    hints: microservice independent separate separately split small-service own-database own-schedule micro-service autonomous-service own-store own-pipeline independently-deployable decompose
  few dependencies:
    about: libraries
    cues: no dependency, no third-party/external-library/outside-code, no framework + use/vanilla/plain/heavy, $few .. dependency, dependency .. liability/risk/cost, standard library + only/first/prefer, build/write/own/implement .. ourselves/in-house/yourself/from-scratch, in house, own whole/entire/full stack, write/build/roll own, dependency free, write/build what we + depend/need/use, new dependency + justify/justification/consent/approval/exception/last-resort
    hints: ourselves ourself yourself in-house own control scratch homegrown home-grown hand-written standard-library liability self-reliant self-sufficient we-write we-build own-stack whole-stack in-tree vanilla supply-chain from-scratch roll-own build-own write-own own-code own-implementation dependency-free zero-dependency nih self-contained insource
  buy:
    about: libraries
    cues: buy + build/before/over/rather/first, no reinvent, off shelf, use/prefer/adopt/reach/reuse .. existing/proven/established/mature/open-source/popular + library/package/solution/tool/product, no build/write + buy/library/exist/vendor/rent/package, shoulder of giant, reach for library/package, outsource, library/package first, not invented here, no build/write + rent/buy/commodity/solved, other people + code/library/software, license/buy/rent/use + existing/commercial + solution/product/software/service
    hints: library package buy rent ecosystem saas vendor existing off-shelf third-party open-source someone-else somebody-else adopt borrow community dependency outsource already-solved npm commodity purchase license wheel other-people assemble ready-made prebuilt pre-built turnkey established-library existing-library glue integrate procure partner on-market
  portability:
    about: hosting
    cues: portable/portability + cloud/vendor/provider/design/anywhere/database, no lock-in/proprietary + cloud/vendor/provider/service/infrastructure, cloud/vendor/provider/database agnostic/neutral/independent, multi cloud, move/switch/change/leave/swap .. cloud/provider/vendor, run anywhere, any cloud/provider, self host, on premise/prem, install/run/deploy + own hardware/server/infrastructure/data-centre + $user, any data centre/center, supplier/vendor/provider + can be + replace/swap/change/switch
    hints: portable portability neutral agnostic migrate move switch leave exit anywhere interchangeable commodity any-cloud on-premise another-provider independence own-hardware any-data vendor-neutral cloud-agnostic multi-cloud self-host self-hosted on-prem lowest-common swap-provider switch-provider any-provider every-provider kubernetes replace supplier exit-ready
  managed services:
    about: hosting
    cues: managed/proprietary/hosted/serverless .. service/database/offering/platform/feature, serverless, all in on, let .. vendor/provider/cloud, no operate/run/host + ourselves/server/own/infrastructure, cloud/aws/azure/provider native, embrace/exploit + cloud/vendor/provider/aws
    hints: managed aws azure gcp proprietary serverless hosted native lambda dynamodb provider-specific all-in deep fully lock-in provider-own vendor-specific cloud-native paas firebase bigquery spanner one-cloud single-cloud one-provider single-vendor
  proven technology:
    about: tools
    cues: boring/proven/mature/dull/battle-tested/established/well-understood + $tool/tech/option/choose/prefer, no bleeding/cutting edge, no hype/fad/novelty/shiny, already know/run/operate + $tool/use/choose, years + production + $tool/adopt, innovation token, let other/others + find .. bug/go-first, no adopt/use + new/newest/latest + $tool, no chase + trend/new/fashion
    hints: boring proven mature stable familiar dull old established tried decade years-old five-years ten-years track-record conservative battle known well-known trusted reliable years long-established old-tool time-tested tried-and well-understood unexciting unfashionable mainstream venerable tested-by widely-used long-lived
  new technology:
    about: tools
    cues: bleeding/cutting/leading edge, state of art, early adopter, adopt/try/use/embrace/explore/experiment .. new/newest/latest/emerging/novel + $tool/tech/technique/feature/early, frontier, innovate/innovation + $tool/tech, try/adopt/use + $tool + never-used/new/unfamiliar
    hints: newest latest modern innovate innovation novel experiment beta preview emerging edge frontier ahead early pioneer nightly fresh shiny promising new-tool new-technology new-framework new-language bleeding cutting-edge state-of early-adopter never-used unproven untried hype trend fashionable latest-and next-generation experimental
  pinned versions:
    about: tools
    cues: pin/freeze/frozen/lock/fixed + version/dependency/toolchain, upgrade/update only + when/if/for, no upgrade/update + dependency/version/unless/until, long term support, lts
    hints: pin lockfile reproducible freeze frozen lock fixed exact rarely forced hold lts unchanged only-when known-good stay-on stay-put hold-back
  latest versions:
    about: tools
    cues: latest/newest + version/release/dependency + always/track/stay/run/day/upgrade/update, stay current/up-to-date, live at head, upgrade/update + automatic/immediately/continuous/day/as-soon-as + dependency/version/library/package, evergreen, float + version, no fall/lag behind, bump + dependency/version
    hints: latest upgrade current upstream newest bump fresh head weekly day-they week-they as-soon up-to dependency-update behind-latest upstream-release
  compatibility:
    about: interfaces
    cues: backward/backwards compatible/compatibility, no break/breaking + $api/$user/change/existing/compatibility/userspace/code/upgrade, $old .. keep/continue/still .. work/run/load, compatibility + promise/sacred/forever/first/guarantee/preserve/maintain, stable/stability + $api, $forever + $api/support/work, no remove/rename + $api/field/feature/published, default .. stay/remain, no change + default/published, no surprise + upgrade, additive only/change, behave same + upgrade/existing, $old + must/will/should + work/run/load/open/behave, once .. published/public/released/shipped + never/forever/stay, no break + anyone/anything/ever, support + as long as, last year + this year + compile/work/run/load, upgrade + boring/painless/safe/never-break
    hints: compatible compatibility existing stable legacy promise forever keep-working still-work still-run continue unchanged published guarantee decade backward preserve permanent ago indefinitely support supported same-after never-break backwards long-lived unbroken older-client old-client old-version old-code old-file existing-user existing-customer existing-integration grandfather stability last-year years-ago still-compile still-load
  clean breaks:
    about: interfaces
    cues: break + freely/willing/thing/fine/ok/compatibility/whenever/happily/welcome/acceptable, no compatibility/shim/legacy/backward/backwards/deprecation, remove/delete/drop/rename/retire/sunset/kill + freely/aggressive/ruthless/legacy/deprecated/cruft/old + $api/code/path/feature/freely/version/behavior, clean break, fix/correct/redesign + $api/design + mistake/wrong/even, deprecate + fast/quick/aggressive/early, no cruft/baggage, breaking change + fine/ok/acceptable/welcome/cheap/free/expect, caller/client/user + adapt/must-migrate/must-update, only .. latest/current + support + api/format, $old + $api/version + switch-off/turn-off/remove/retire/delete/drop, drop/shed/abandon/end + legacy/old/obsolete + protocol/support/version/format/api/feature
    hints: rename remove redesign cruft evolve migrate breaking break delete drop retire deprecate mistake wart clean freely prune regret correct sunset baggage elegant adapt-callers switch-off shut-off turn-off end-of deprecation obsolete outdated phase-out rip-out tear-out discontinue one-supported incompatible overhaul shed
  secure defaults:
    about: interfaces
    cues: secure + default/out-of-box, default + strongest/safest/strictest/best-practice, disable/remove/drop + weak/insecure
    hints: secure safest strongest insecure weak harden cipher
  old platforms:
    about: devices
    cues: $old/low-end/cheap/cheapest/slow .. browser/device/phone/hardware/machine/laptop/connection/network, no javascript, progressive enhancement, $all browser, year old + phone/device/browser/hardware, low bandwidth, 2/3 g, page weight, kilobyte/kb + page/under/budget
    hints: old oldest cheap cheapest slow low-end lightweight light bandwidth kilobyte kb tiny rural weak modest legacy years-old year-old text-only low-bandwidth slow-connection slow-network entry-level budget-phone feature-phone dial-up 0-g page-weight underpowered metered data-plan
  rich experience:
    about: devices
    cues: latest/modern/newest/evergreen/current .. browser/device/hardware/os/gpu/phone + only/target/require/assume/use/support, rich/immersive/cinematic/lavish/stunning + animation/media/experience/visual/video/graphics/interactive/interface, webgl/webgpu, high resolution/fidelity/end + image/video/graphics/hardware/visual, drop + browser/device, no compress + image/photo/video
    hints: animation video motion rich immersive cinematic stunning breathtaking gpu flagship latest newest modern graphics lavish shader spectacular full-screen high-resolution photography effect dazzle parallax 0-d webgl high-end top-end eye-candy visually interactive sumptuous full-quality uncompressed photograph
  standards:
    about: protocols
    cues: follow/implement/conform/adhere/stick .. standard/specification/rfc + exactly/written/strict/letter/extension/open, no extension/deviation + standard/specification/spec, to letter, open standard, standards compliant
    hints: conformance conform compliant compliance letter exactly as-written faithful strictly
  beyond standards:
    about: protocols
    cues: bug for bug, deviate/depart/diverge/extend/ignore/break + standard/specification/spec, real world + standard/specification/spec, own/custom/proprietary protocol/format/extension, match + incumbent/quirk/bug
    hints: quirk deviate depart diverge extension proprietary real-world incumbent de-facto wild practice bug
  plain text:
    about: formats
    cues: plain text, human readable/editable + file/format/store/data/protocol/state, text file/format/based, read/edit + diff/text-editor/grep
    hints: json yaml csv text diff readable editor grep markdown plain human editable inspect
  compact encoding:
    about: formats
    cues: binary + encoding/format/protocol/wire/compact/packed, compact/dense/densest/smallest + disk/encoding/format/wire/payload/representation, every byte
    hints: compress compression byte protobuf binary compact packed dense sise smallest bit
  determinism:
    about: results
    cues: deterministic/determinism/reproducible/repeatable, same input/query/question/seed + same, $anyone .. see/get same
    hints: deterministic predictable identical reproducible repeatable same seed
  variety:
    about: results
    cues: random/randomness/serendipity/surprise + embrace/delight/result/output/every/add/welcome, no same twice, vary/varied + response/output/answer/result, creative + output/response/answer/model, nondeterministic/non-deterministic + accept/fine/embrace
    hints: random randomness surprise vary variety different fresh creative serendipity shuffle unpredictable
  self-explaining code:
    about: explaining
    cues: no comment/documentation/docs + code/write, self documenting/explanatory, code is .. documentation/docs/truth, $few documentation/docs/paperwork, self document/documenting/explanatory
    hints: self-documenting itself speak rot smell self-document
  documentation:
    about: explaining
    cues: document everything/every/all, write everything down, comment/docs/documentation + every .. function/change/decision/module/feature, comprehensive/thorough/extensive documentation/docs, no done + documented/docs, each/every .. function/class/module + comment/docstring/documented
    hints: document documented documentation comment docstring write-down written thorough explain manual guide doc-comment
  fast tests:
    about: tests
    cues: $fast/second/millisecond + test/suite, mock/stub/fake + $all/external/dependency/boundary, hermetic, isolation/isolated + test, no network/database/disk/io + test/suite, unit test + only/prefer/over
    hints: mock stub fake second millisecond fast quick isolated isolation hermetic in-memory instant minute double
  real tests:
    about: tests
    cues: no mock/stub/fake/test-double, real .. database/service/browser/thing/dependency/system/hardware/infrastructure + test/suite, end to end + test/suite, e 2 e, integration test + over/prefer/only/every, no trust + mock, only + test + real/deployed/live/actual
    hints: real realistic end-to integration browser actual live production-like genuine full-stack whole-system staging deployed-system exercise

  # Failure and data
  fail fast:
    about: failures
    cues: fail fast/loud/loudly/hard/early/closed, crash/halt/abort/panic/stop + $error/rather/early/loud/immediately/doubt/unexpected, let it crash, no fallback/swallow/limp/mask, no silent + $error/fallback/recover, refuse to start/run/continue, stop/halt/exit + corrupt/invalid/bad/inconsistent, better/rather + crash/stop/fail/down, no continue/proceed/carry-on + $error/bad/unknown
    hints: crash halt abort loud loudly assert assertion stop panic exit die terminate refuse immediately invariant throw shut-down first-sign fatal fail-fast fail-closed blow-up bail kill trip hard-error hard-failure shut
  keep going:
    about: failures
    cues: degrade/degradation, fail open/soft/gracefully, no crash/error-page/error-screen, keep/carry/continue going/on/running/serving/working + $error/whatever/happen/break/missing, fall-back/fallback + default/cache/stale/always/silent/$error, best effort, show must go on, no see/show + error + $user, limp, always show/return/render something, always + go-out/load/render/respond/complete/finish/start + $error/missing/whatever/skip, no bring/take .. down + $error/whole/page, log/catch .. and continue/carry/move, recover from $all/whatever, fault/error/failure + logged/ignored/skipped + continue/carry/proceed, keep .. moving/running/flowing + fault/error/failure
    hints: graceful gracefully resilient fallback fall-back recover partial degrade continue carry-on keep-going keep-running keep-serving survive swallow hide substitute render always-load stay-up placeholder regardless limp soldier tolerate mask absorb best-effort fail-open self-recover uninterrupted keep-working still-work carry degraded muddle paper-over keep-moving
  strict input:
    about: inputs
    cues: reject/refuse + $bad/conform/schema/deviate/exactly, strict + $input/parse/parser/validation/accept, no guess/coerce/repair/fix-up + $input/$bad/meant, no accept/tolerate + $bad, $bad + is/are .. error, no guess + argument/error/$input/command, unrecognised/unknown/unexpected + is/are .. error/rejected/refused, reject/refuse + with error, fail .. validation + drop/reject/refuse/discard
    hints: reject strict validate refuse exactly conform precise well-formed bounce turn-away grammar valid invalid canonical-form unrecognised rigid pedantic disallow invalid-input not-guess garbage irregularity rejected dropped enforced
  lenient input:
    about: inputs
    cues: liberal/lenient/tolerant/forgiving/generous + accept/$input/parse/parser/reading, accept/tolerate/repair/take + $bad/whatever/anything + $input/user/type/send, postel, guess/infer/work-out + meant/mean/intent/intended, do what .. mean, no reject + $input/$user, ignore + unknown/recognise, accept/understand/understood/take + any .. form/format/shape/spelling
    hints: forgiving forgive tolerate tolerant accept typo lenient liberal guess repair coerce meant intent sloppy messy whatever make-sense interpret normalise fix-up correct generous understand understood any-form any-format however anything reasonable autocorrect auto-correct fuzzy permissive flexible-input best-guess misspelling misspelled what-they salvage clean-up
  atomicity:
    about: batches
    cues: all or nothing, atomic + import/batch/operation/change/apply, completely/entirely/fully or + nothing/not, no partial + import/result/write/success/state/apply/update, roll back + whole/entire/everything, either .. or none/nothing, $all + or none
    hints: atomic whole entire completely rollback roll-back transaction all-or or-none or-nothing indivisible
  partial success:
    about: batches
    cues: partial success/result/progress + better/accept/return/beat/keep, no hold-up/block/stop/fail/sink/spoil + bad/one/single + row/record/item/file, skip/quarantine/set-aside + bad/invalid/failed/broken, save/salvage/process/import what, skip + rest/remaining/others, even when other + fail
    hints: partial skip rest remaining quarantine salvage good-ones continue aside others where-possible what-can go-ahead best-effort per-row per-item independently
  consistency:
    about: reads
    cues: strong/strict + consistency/consistent, consistency over/before availability, no stale/outdated/out-of-date/oversell/double-book/double-spend, linearisable/serialisable/acid, always + latest/current/fresh/up-to-date + read/see/show/data/value/number/balance, confirm/check/commit/read + primary/ledger/quorum/leader, one true, refuse/reject + write + partition/diverge/conflict/inconsistent/replica, same .. value/data/state/balance + every/all + read/replica/node/region, no cache, majority/quorum + write/node/replica/commit, $anyone + see + same + moment/time/number/state, read .. last/latest/own write, rather + down/unavailable/refuse/error + wrong/stale/inconsistent
    hints: consistent consistency transaction ledger fresh freshest authoritative truth primary quorum agree synchronous up-to accurate correct true majority strongly serialisable linearisable single-truth one-truth in-sync conflict-free exact-balance confirmed-by oversell
  availability:
    about: reads
    cues: eventual + consistency/consistent, availability over/before/first, always available/writable, stay/remain up/available/online, always accept/take + write/order/request, reconcile/merge/converge/sync .. later/afterwards, stale + serve/fine/better/acceptable/ok/accept/tolerate, partition + accept/keep/stay/continue/available, write/order/checkout + always + succeed/accept/work, conflict + merge/resolve/reconcile + later/afterwards, no downtime/outage + stale/consistency, five/four nines
    hints: availability available uptime partition eventual eventually stale reconcile converge stay-up always-up online keep-serving keep-taking outage diverge disagree always-on always-available always-accept never-down keep-selling split-brain merge-later
  caching:
    about: reads
    cues: cache + aggressive/everything/edge/everywhere/hour/liberal/default, precompute, optimistic + update/ui/interface, serve from .. cache/cdn/edge
    hints: cache instant cdn stale precompute edge memoise old ttl snapshot optimistic cached-copy prefetch minutes-old slightly-old
  exactness:
    about: reads
    cues: exact + total/number/figure/result/answer/count/amount, no approximate/approximation/estimate/sample, correctness/accuracy/precision over/before/first/above, no trade/sacrifice + correctness/accuracy, right/correct answer + wait/slow/however, to cent/penny, precise/exact/accurate figure/number/total/report
    hints: exact correctness accurate accuracy precise precision correct right penny cent complete every-row verified every-transaction
  quick answers:
    about: reads
    cues: approximate/estimate/sample/approximation + fine/when/fast/quick/ok/enough/speed/rather/acceptable/over/beat, within/under $n ms/millisecond + query/chart/answer/result/search/dashboard/report/response, roughly right, fast/quick/instant answer/result
    hints: blink instant latency estimate approximate approximation sample sampling roughly rough ballpark millisecond ms close-enough second fast quick
  real time:
    about: processing
    cues: real time, realtime, as it/they happen/occur/arrive, within .. second + event/update/change/data/reflect/downstream, stream + event/everything/data/batch, no batch/queue, start/run/process immediately/instantly/at-once, live data/update
    hints: immediately instant stream live second realtime real-time moment happen at-once straight-away every-second
  batching:
    about: processing
    cues: batch + nightly/throughput/work/process/large/job/daily/efficient/cheap, nightly/overnight/hourly/off-peak + run/job/process/load/compute, carbon aware, grid + clean/cleanest/green/greenest, defer/delay/queue + job/workload + cheap/until/cheapest, once day + process/refresh/update/run
    hints: batch throughput nightly carbon overnight night bulk hourly daily group accumulate queue off-peak once-day defer
  retention:
    about: records
    cues: $keep + $forever, keep/retain/store/preserve/archive everything,$keep every/all .. $data/version, no $erase + $data/nothing/anything/ever/row, append only, immutable + log/history/record/ledger/audit/event/data, full/complete/unlimited/permanent .. history/audit-trail, soft delete, $keep + seven/ten/0 years, no lost/lose/forget + $data/version/nothing, no throw/discard/drop + data + away/ever, store/keep it all, disk/storage is cheap
    hints: retain history archive audit raw forever permanent indefinitely preserve append immutable trail recoverable restore decade ever retrievable every-version keep-every keep-all keep-everything seven-year ten-year regulator legal-hold never-delete worm tamper-proof perpetuity lifetime hoard store-all
  erasure:
    about: records
    cues: right to .. forgotten/erasure/delete, $erase + $data/account + request/ask/after/day/completely/permanent/everywhere/really/backup/soon, delete mean delete/gone, ephemeral + $data, short retention, no $keep + longer/beyond, hard delete, no trace + leave, disappear + message/data, erase/delete/wipe everything/all + $user/request, can be forgotten
    hints: delete deletion erase purge expire gone forget forgotten wipe destroy remove vanish disappear ephemeral shred discard thirty-days 0-days retention-limit self-destruct auto-delete scrub obliterate time-to expiry short-lived right-to permanently-erase permanently-delete
  frugality:
    about: money
    cues: frugal/frugality/thrift/thrifty, $cost + low/lowest/down/flat/minimal/minimum/minimise/cap/cut/tight/ceiling/count/justify + infrastructure/cloud/hosting/storage/money/every/compute/keep/run/monthly, cheapest, no pay + idle/unused/spare, no idle/spare + capacity/server/machine/resource, scale to zero, spend .. little/less/own, run lean/hot, cost first/conscious/efficiency, high utilisation, free tier + within/fit/run, pay only for, idle/unused + waste/off/shut/remove, under/below + dollar/pound/euro + month/hosting, cheap enough
    hints: cost spend budget cheap cheapest bill money waste frugal lean pound dollar euro penny save saving afford smallest minimum utilisation economical expensive justify idle pay-only shoestring thrifty inexpensive low-cost modest pennies cost-effective downsise right-sise rightsise cut-cost burn-rate runway
  redundancy:
    about: money
    cues: redundant/redundancy, multi region/zone, no single point/machine/failure, five/four nines, 99.99/99.999/99.9, at least two/three + everything/region/replica/instance/copy, spare/excess/extra capacity, headroom, overprovision/over-provision, hot/warm standby, no downtime, active active, whatever it cost, two/three/multiple region, no single point of failure
    hints: failover replica replicate uptime outage survive redundant redundancy standby spare headroom duplicate nines backup twice double second-region two-region three-region multiple peak spike idle disaster full-copy continent two-of failure-domain hot-spare failsafe fault-tolerant high-availability multi-region multi-zone geo-redundant mirror overprovision over-provision resilience n-plus
  local first:
    about: places
    cues: offline + work/first/fully/always/function/usable, local first/only, on device, no network/server/cloud/internet/connection/connectivity + work/need/require/call/run/depend, no leave + device/machine/phone/laptop/computer, stay/live on .. device/machine/phone, air gap, with no signal/connection/network/internet, no signal/connectivity
    hints: offline local locally device on-device laptop plane airplane tunnel disconnected own-machine own-computer disk no-signal no-connection no-network without-network without-connection without-internet own-device peer-to air-gapped own-disk
  server first:
    about: places
    cues: server/cloud/backend + source-of-truth/authoritative/authority/decide, thin client, cloud first/only/based, always online/connected, live/run/store/process in/on cloud/server, no client/device + state/logic/store/trust, server side + $all, sync/upload + cloud + automatic/everything, hosted model/api/ai, send + hosted/server/cloud + model/process/compute/analyse, require + connection/internet/network
    hints: server central centrally backend hosted thin connected datacenter data-centre remote upload in-cloud on-server central-database live-copy server-side web-only browser-only saas always-connected
  stateless:
    about: places
    cues: stateless, no state/session + memory/server/process/instance/keep
    hints: stateless disposable interchangeable any-instance
  stateful:
    about: places
    cues: sticky session, in memory + state/session/keep/working-set/everything, stateful
    hints: stateful sticky memory affinity warm
  residency:
    about: places
    cues: residency/sovereignty + data, no leave/cross + country/region/jurisdiction/border/eu, stay/remain + country/region/jurisdiction/eu + data/record
    hints: residency country jurisdiction border sovereign sovereignty eu home national
  global data:
    about: places
    cues: replicate + globally/worldwide/everywhere/every-region/all-region/continent, one/single global + database/warehouse/store/view/dataset, nearest region/edge, one/single/central .. warehouse/lake
    hints: global worldwide replicate continent everywhere nearest world

  # Security and privacy
  privacy:
    about: people
    cues: collect/store/gather/keep/ask + $few/only-what/as-little + $data/$personal/collect, data minimisation, no track/tracking/telemetry/analytics/profile/surveillance/phone-home/spy, no collect/store/log/record/share/gather + $personal/user-activity/user-behavior, privacy + first/default/design/over/right/respect/deserve/protect/above, private by default, no $personal + store/collect/log, theirs alone, data is liability/toxic, $keep/know + as-little + $user, no ask/collect + need/necessary + data/information, no leave + device/phone + data, no watch/observe/follow/monitor/record + you/$user, send/report nothing + home/us/back, no record/history/log of + $user/individual/what
    hints: privacy private consent anonymous opt-in minimum minimal minimise little least strictly necessary confidential discard blind as-little unobserved untracked nobody-business surveillance-free anonymise data-minimisation need-only leave-alone
  insight:
    about: people
    cues: track/record/measure/instrument/log/capture/collect $all + $user/interaction/click/event/action/session/behavior/data/everything/usage/request/feature, track/measure/instrument/log/capture/collect/record everything, session replay/recording, telemetry/analytics + default/everything/always/rich/detailed/every/all, as much data, full request/payload/body + log/capture/record, know .. $user + everything/behavior, behavioral data, know .. $user + deeply/better/well, collect/gather/keep + now/first + later/might/someday + data
    hints: analytics telemetry track tracking click funnel instrument interaction measure record capture log everything replay observe watch keystroke metric tap scroll gather session insight every-action combine location browsing surveillance spy tracker heatmap clickstream fingerprint monitor-user usage-data behavioral every-click every-interaction every-event harvest phone-home
  personalisation:
    about: people
    cues: personalise/personalisation, tailor/adapt/rank/recommend/target + each/every/individual/history/behavior + $user/history/behavior, learn from + $user + behavior/history/habit/everything, train + $user .. data/content/conversation, train + model + $user/recording/all/usage + send/sent/use/data
    hints: personalise personalisation profile recommendation recommend relevant history tailor individual taste habit learn adapt predict interest target for-you each-person each-user preference train-model
  encryption:
    about: content
    cues: end to end + encrypt/encryption, zero knowledge, no read/see/access/decrypt + we/staff/server/employee/operator + message/content/data/conversation/file, only .. $user + key, no backdoor/back-door, theirs alone, conversation/message + private/confidential
    hints: encrypt encryption key end-to unreadable secret private only-you sender recipient ciphertext zero-knowledge blind unable-read own-key
  oversight:
    about: content
    cues: scan/inspect/monitor/screen + $all + message/content/upload/conversation/file, parent/guardian/admin/administrator/manager/support/employer/staff + see/view/read/monitor/visibility + activity/message/everything/account/exactly/full, recover/restore + password/key + lose/lost/forget/forgot/always, server side search, impersonate, server + index/scan/read/analyse + text/content/message/document
    hints: parent guardian moderator monitor scan inspect screen admin administrator abuse compliance supervise employer filter illegal staff-can full-text index-content plaintext readable-by read-message lawful-access look-at e-discovery
  protected data:
    about: environments
    cues: no production/real/customer/live/patient .. data/record + test/testing/development/staging/laptop, no use/used/copy/copied + production/real + data/record + test/testing/development/staging, synthetic/anonymised/masked/fake data, data stay in production
    hints: synthetic fake masked anonymised generated fabricated scrubbed
  realistic data:
    about: environments
    cues: copy/snapshot/clone/mirror/replay + production + data/database/traffic, real/production/live .. data/traffic/record + test/staging/develop/development/debug
    hints: realistic unaltered real copy snapshot clone mirror replay dump actual
  security:
    about: logins
    cues: security + first/over/above/before/always/paramount/convenience/win, mfa/2-fa/two-factor/multi-factor/second-factor/hardware-key, reauthenticate/re-authenticate, session + expire/short/timeout, zero trust, authenticate/verify + every .. request/action/time/access, deny by default, lock/locked down, require .. login/authentication/sign-in, challenge/verify + code/otp/fingerprint + every/each, sign/log out + idle/inactivity/minute
    hints: security secure authenticate authentication credential verify mfa factor token expire timeout reauthenticate challenge lock prove hardware-key captcha fraud strong otp every-payment biometric pin-code sign-out signed-out two-factor multi-factor second-factor re-enter step-up hardened strict-password lockout vigilant attributable authenticated
  low friction:
    about: logins
    cues: frictionless, no friction, remove .. friction, no login/log-in/sign-in/signup/sign-up/password/account/registration + need/require/ask/start/without/wall/use/try, one/single click/tap, stay/remain signed/logged in, convenience + first/over/above/win, guest checkout, $few .. click/step/tap, no type/enter/ask/prompt + password/credential/code + twice/again, try/use/play/start before + register/sign-up/signup/account/login
    hints: friction frictionless convenience convenient effortless seamless instant easy one-click one-tap guest straight remember stay-signed stay-logged barrier smooth before-register before-sign no-account no-login no-signup without-account without-signing without-login anonymous-use hassle painless stay-in one-step
  least privilege:
    about: access
    cues: least privilege, need to know, access + only/minimum/minimal/narrowest + need/require/task/role/grant, no access + production/standing/default/direct, restrict/restricted/limit + access/information, confidential + default/information/plan/stay, compartment/compartmentalise, deny by default, secret + until/roadmap/plan, no standing + access/right/privilege, closed/private/restricted by default, visible/available/accessible only to
    hints: restrict confidential privilege permission need-to role grant narrow minimum locked secret only-those only-what deny justify approved temporary known-only discretion private time-limited scoped need-know clearance classified siloed compartment locked-down gated closed visible-only
  openness:
    about: access
    cues: open/public/transparent/visible by default, default to open/public/transparency, visible/open/accessible/available to .. $anyone/company/all/employee, $anyone + access/see/read/query + $all/production/data, radical transparency, work/build/develop in open/public, full/root/admin access + $anyone/$team, share everything, public roadmap, democratise
    hints: transparency transparent visible open public everyone anyone everybody share whole-company publish freely unrestricted root all-engineer all-staff all-employee every-employee company-wide open-book self-serve
  discreet errors:
    about: errors
    cues: no reveal/leak/disclose/expose/explain + error/response/why/whether/internal/attacker/reason/message, generic/vague/opaque/uniform .. error/message/response, attacker + nothing, reveal no/nothing, same/opaque/generic + code/error/message + each/every/all + failure/error
    hints: attacker generic vague opaque uniform terse bland same-message same-error same-code uninformative non-committal
  helpful errors:
    about: errors
    cues: helpful/detailed/specific/verbose/informative/descriptive .. error, exactly/precisely what/why + wrong/fail/error/refuse/reject, error + explain/say/tell/include/show + why/cause/value/detail/context/stack, what went wrong, explain why + refuse/reject/deny/fail/decline
    hints: cause explain detail detailed exactly specific helpful stack-trace why context fix precise actionable full
  anonymity:
    about: members
    cues: anonymous/anonymity/pseudonym/pseudonymous + $user/post/allow/right/stay/welcome/account/use, no real-name/identity/identify/id + ask/require/need/$user
    hints: anonymous anonymity pseudonym pseudonymous handle nickname alias throwaway unidentified
  identity:
    about: members
    cues: real name, verify/verified/prove + identity/id/who, know customer + kyc/identity/verify, kyc, no anonymous/anonymity, attributable/traceable/tied + person/individual/identity
    hints: identity accountable verify verified real-name legal-name passport id government kyc prove who-they
  free expression:
    about: speech
    cues: free speech/expression, freedom of speech/expression, no censor/censorship/moderate/moderation, no remove/take-down/police + lawful/legal/post/speech/opinion/content, say/post/publish anything/whatever, publish/post/appear + instant/immediately + $anyone/$user, only + law/illegal/court/unlawful + remove/take-down/delete/moderate, lawful/legal + content/speech + host/allow/all/stay
    hints: speech lawful legal voice freedom uncensored expression speak stay-up unpopular controversial court dissent free-speech unmoderated unfiltered neutral-platform offend
  moderation:
    about: speech
    cues: remove/ban/block/take-down/filter + harmful/offensive/abuse/abusive/hate/harassment/toxic/misinformation/hurtful, safe space/community/place, moderate/moderation/vet/curate + before/every/all/strict/proactive, zero tolerance + abuse/harassment/hate, zero tolerance + comment/post/content/member
    hints: harm harmful harassment moderator moderate safe remove take-down ban offensive abuse hate kind toxic civil hurtful misinformation censor filter hostile unsafe unwelcome hurt welcoming respectful bully bullying family-friendly unsuitable inappropriate filtered-out explicit-content code-of brand-safe police hateful banned slur troll
  open ecosystem:
    about: marketplace
    cues: $anyone + publish/list/sell/submit + plugin/extension/app/package/store/marketplace/listing, permissionless, plugin/extension + anything/full-access/unrestricted, open marketplace/platform/ecosystem, no gatekeeper/review/approval + publish/list/submit, any seller/developer/author + list/publish/sell
    hints: anyone open permissionless unrestricted freely instantly anybody whoever no-gatekeeper self-publish sideload any-seller any-developer
  curation:
    about: marketplace
    cues: curate/curated/vet/vetted/hand-pick + plugin/extension/app/catalogue/catalog/store/seller/listing/marketplace, sandbox + plugin/extension, walled garden, review/approve + every/each .. plugin/extension/app/listing/seller, check/review/examine + each/every .. submission/listing/app + before, stock/list/sell + few/only + choose/select/best
    hints: curate vet hand-pick review approve inspect select sandbox certified quality gatekeeper examine staff-review screen submission reviewed handpicked selective editorial screened chosen hand-chosen
  guardrails:
    about: danger
    cues: hard stop, block/prevent/forbid/stop + dangerous/unsafe/risky/harm/mistake/rule + $user/system/order/action/command, no override/bypass, protect .. $user from, guardrail, impossible + mistake/misuse/dangerous/wrong, no footgun/escape-hatch, no let/allow + $user/operator + exceed/delete/dangerous/unsafe/harm/break/shoot
    hints: block prevent safe forbid refuse impossible guardrail guard disallow stop safety protection interlock foolproof idiot-proof safeguard hard-limit protect-user nanny
  user authority:
    about: danger
    cues: last/final word/say + $user/clinician/doctor/operator/pilot/human/driver/expert, no prevent/block/second-guess/override/nanny/stop + $user/doctor/operator/expert/pilot, escape hatch, sharp knife/knives/tool/edge, $user .. know best/what, trust $user/operator, always override, do/does what .. told/ask/say, consenting adult, treat + adult, yield/defer to + $user/manual/operator/pilot/human, $user/operator + can do anything, allow/permit + any/anything + risky/dangerous/operation
    hints: advise override freedom trust adult obey know-best force sharp power responsibility own-risk warn in-charge yield pilot in-command in-control overrule last-word final-say at-own informed-choice grown-up unrestricted any-operation however-risky
  confirmation:
    about: danger
    cues: confirm/confirmation + destructive/delete/dangerous/irreversible/before/every/require, are you sure, ask before, double check + $user/action, check with + $user + before, always ask
    hints: confirm confirmation ask prompt sure dialog double-check twice warning type-name always-ask check-with
  no prompts:
    about: danger
    cues: no confirm/confirmation/prompt/dialog/are-you-sure + ask/$user/undo/interrupt/command/action/script/flow, non interactive
    hints: undo immediately uninterrupted instantly at-once straight-away just-do
  forced updates:
    about: updates
    cues: update/upgrade/patch + automatic/silent/forced/mandatory + $user/device/install/client/app/background/everyone, auto update, everyone + latest/same version, only .. latest/current version/release, move/push/upgrade + newest/latest + automatic + everybody/everyone/$user, update/patch + install + themselves/itself/automatic
    hints: automatic silent force mandatory background push everyone latest evergreen auto-update everybody automatically install-themselves install-itself
  chosen updates:
    about: updates
    cues: $user/admin/operator + choose/decide/control + when/whether + update/upgrade, no force/forced/automatic + update/upgrade, opt in + update/upgrade, stay on .. version, support + $old version/release, nothing + install/update/upgrade + until + $user/admin, no update/change/install + without + $user + approval/consent/permission + software/firmware/update
    hints: choose decide opt-in control own-schedule consent postpone schedule admin-control pin defer when-ready

  # Product
  beginners:
    about: screens
    cues: beginner/novice/newcomer/first-time/non-technical + first/optimise/design/for/succeed/friendly/understand, no training/manual/prior-knowledge/learning-curve/tutorial + need/require/assume/use/without, wizard, hand holding/hold, guide/walk + step + $user, grandmother/grandparent, made/built/design for + first-timer/beginner/newcomer/novice, no need/require + training/manual/expertise, $anyone can use
    hints: beginner newcomer gentle intuitive guided guide approachable novice first-time first-timer casual tutorial wizard new-user non-technical never-used step-by explanation first-day off-street layperson amateur untrained inexperienced onboarding hand-holding learnable walkthrough tooltip grandmother child self-explanatory
  experts:
    about: screens
    cues: expert/power-user/professional/pro + first/optimise/design/build/built/for, steep/learning curve + fine/accept/worth/acceptable/ok, keyboard first/driven/only, no hand-holding/wizard/dumb/beginner, hours day + use, reward mastery/practice/expertise, hard/steep + learn/first-week + speed/power/worth
    hints: expert keyboard shortcut mastery master dense power power-user professional pro veteran advanced training specialist all-day seasoned experienced efficiency steep practised steep-curve heavy-user expert-user daily-user command-line hotkey vim proficient fluent skilled trader operator
  sparse interface:
    about: screens
    cues: whitespace/white-space + generous/$ui, minimal/minimalist/clean/uncluttered/sparse/calm + $ui, one thing/action/task/question per, no clutter, progressive disclosure, hide + advanced/detail/complexity/option, less is more
    hints: calm airy minimal minimalist hide whitespace space breathe sparse uncluttered essential clean empty one-thing tuck few spacing margin tuck-away behind-menu declutter minimalism simple-screen less-on bare spacious
  dense interface:
    about: screens
    cues: dense/density + $ui/information/data, everything/all + one/single screen/page/view, at glance + everything/all, no hide/hidden/bury + menu/control/option/click/information, show everything/all, as much + screen, as many/much + possible + row/screen/fold, nothing hidden, every/all control/option + screen/visible
    hints: dense density visible everything at-once glance pack cram one-screen single-screen cockpit table every-number every-control side-by rows as-many all-times always-visible in-view compact crowded information-rich full-picture
  accessibility:
    about: screens
    cues: wcag, aaa/aa/high contrast, accessible/accessibility + first/all/everyone/every/must/default, screen reader, visible label, reduced motion, large/big type/text/target
    hints: contrast legible label accessible accessibility wcag screen-reader blind disability disabled vision keyboard assistive impaired inclusive large
  visual style:
    about: screens
    cues: thin/pale/subtle/faint/tiny/muted/low-contrast + type/grey/gray/text/font, unlabeled/unlabelled/icon-only, aesthetic/beauty/beautiful/visual + first/above/over/win/before, gesture + only/over/instead/driven, custom + widget/control/canvas, bold/lavish/everywhere + animation/motion
    hints: understated airy elegant animation aesthetic beauty beautiful subtle pale thin faint gesture hover visual striking gorgeous style delicate drag parallax
  familiarity:
    about: screens
    cues: familiar + pattern/convention/interface/control, follow + convention + $user/platform/industry, least surprise/astonishment, stock/standard control/widget/pattern, no move/change/redesign + $ui/button/layout/muscle, muscle memory
    hints: familiar predictable convention conventional standard expect recognise already-know stock usual habit stay-put stable people-know already-use other-app well-worn conventional-pattern standard-control copy-pattern boring-ui unsurprising
  originality:
    about: screens
    cues: reinvent/rethink/reimagine + $ui/interaction/convention/everything/experience, distinctive/unmistakable/unconventional/original + $ui/design/look/interaction, stand out, break/challenge/defy convention, no look + like + else/other, constantly/always + redesign/experiment + $ui/layout, look/feel like nothing
    hints: bold novel surprise unique original invent reinvent distinctive unlike different unconventional signature rethink reimagine fresh redesign like-nothing never-seen one-of stand-out memorable experimental avant-garde daring
  native feel:
    about: platforms
    cues: native + $platform/feel/look/control/app, $platform .. convention/guideline/idiom, at home + $platform
    hints: native convention guideline idiom belong at-home each-platform host platform-specific operating-system each-app apple google material
  same everywhere:
    about: platforms
    cues: same/identical + every/all/across + $platform, one/single/shared codebase + $platform/web/mobile, write once + run/everywhere, cross platform + one/single/same/identical, pixel identical, same .. look/design/interface/ui + $platform/web
    hints: same identical everywhere one-codebase single-codebase cross-platform uniform consistent once same-look
  one brand:
    about: markets
    cues: one/single/global/consistent brand/voice/identity, same/identical + every/all/across + country/market/region/locale/language, one global product/experience, simultaneous + market/country/worldwide
    hints: global worldwide same identical one-brand uniform everywhere consistent central headquarters
  local adaptation:
    about: markets
    cues: local/country/regional team/office/market + adapt/shape/decide/choose/own/tailor, adapt/tailor/localise + each/every/local + market/country/culture/region
    hints: local culture adapt localise regional tailor own custom differ
  one design system:
    about: screens
    cues: design system, shared component + screen/library/only, no invent/custom/bespoke/one-off + component/button/widget, look .. same + product/screen/everywhere
    hints: shared library design-system consistent standard reuse catalogue token kit
  bespoke design:
    about: screens
    cues: bespoke/custom/unique/tailor + each/every .. screen/page/feature/campaign, designer + free/freedom, no template + page/design/screen
    hints: bespoke custom unique one-off freedom own-look handcrafted art-directed
  focus:
    about: scope
    cues: say no, do one thing, do less, $few feature, decline/refuse + feature/request, depth over breadth, small/narrow/minimal/tiny .. scope/surface/core/product, remove/cut/kill .. feature, no feature-creep/bloat, turn down + request/feature/idea, build only for, integrate + other + product/tool + instead/rather
    hints: focus narrow decline one-thing one-job small few less say-no core single refuse niche minimal turn-down guard-scope one-market one-industry one-kind vertical do-less restraint integrate-with
  breadth:
    about: scope
    cues: all in one, one stop, batteries included, feature parity/rich/complete, every use-case/need/workflow + cover/support/serve/meet, match + competitor + feature, no need/leave + another/other tool/product/app, breadth over, everything .. need + one/include/built-in, only app/tool/product + need, under one roof, no leave + suite/product/platform + customer/user + have/need, own whole/entire + workflow/journey/experience
    hints: suite competitor breadth comprehensive everything all-in whole-job complete cover broad wide every-need included built-in parity end-to entire one-place one-roof only-app any-industry horizontal every-industry swiss-army kitchen-sink full-featured everyone-need ecosystem whole-workflow
  bespoke work:
    about: scope
    cues: say yes, if/whatever/what + customer/client/account + need/ask/want + build/do/deliver, bespoke/custom/tailor + customer/client/account/enterprise/tenant, customer is always right, customer/sales/request + drive/set/decide + roadmap, white glove
    hints: paying enterprise deal custom bespoke tailor yes whatever ask contract sales biggest largest special customise top-voted most-requested vote asked-for customer-request customer-ask customer-want feature-request accommodate
  one product:
    about: scope
    cues: one product/version/codebase + all/every/everyone + customer/all/tenant, no customer-specific/bespoke/one-off/per-customer/special-case/custom + customer/feature/fork/client/build/deal, same product/software/feature + everyone/every/all, no fork + customer
    hints: same one-product standard single identical generic all-customer one-version
  vision:
    about: scope
    cues: vision/intuition/taste/conviction/instinct/gut + lead/over/trust/decide/guide/drive/follow/first, no focus-group/survey/a-b-test/b-test/poll, faster horse, build what we believe/want, no metric/data + decide/dictate/taste/judgment/judgement, vision/conviction/belief + set/drive/guide + direction/roadmap/product
    hints: vision taste intuition conviction instinct gut believe belief judgement judgment opinion feel founder point-of view
  evidence:
    about: scope
    cues: data driven/decide/win/beat/over, decide/decision + with/by/on/from data/evidence/number/metric/experiment, b test + every/all/decide/before, no opinion/intuition/gut/hunch + data/evidence/metric/experiment/measure, experiment + every .. change/feature, number/metric/experiment decide, trust/follow .. number/data/evidence/metric, data/number/metric/evidence .. decide/settle/win/lead/rule, let .. data/number/evidence, no ship/launch/change + without/unless/until + experiment/b-test/data
    hints: experiment metric evidence measure b-test statistic significant research prove analytics measured chart numbers usage-data
  engagement:
    about: usage
    cues: maximise/drive/grow/increase/boost/optimise + engagement/time-spent/daily-active/session/retention/watch-time, bring/pull/draw/win .. back + $user/daily/day, streak, habit forming/loop, build/form habit, nudge/remind/notify + daily/often/return/back/every, infinite scroll, autoplay, time in/on app/site, keep .. coming/scrolling/watching/hooked, re engage, next video/episode + start/play/automatic, keep $user + longer/engaged/playing/app, daily/monthly active, open .. every day
    hints: engagement engage habit daily push sticky streak come-back coming-back bring-back longer hook reminder remind nudge feed autoplay scroll retention minute reward badge addictive watch-time viewer nag ping lapsed win-back re-engage gamify gamification dau stickiness time-spent time-in session-length binge
  attention:
    about: usage
    cues: respect/protect .. attention/time + $user/attention, no notification/notify/nag/interrupt/nudge/streak/autoplay/engagement/addictive/reminder + $user/send/drive/use/attention/unless/app, notification/notify only, calm technology/software/product, time well spent, get in .. out, silence is default, quiet by default, no dark-pattern, $few time + app/product/us/screen/site + spend/spent/want, no play/start + unless/until + ask/press, stopping point, no infinite/endless + scroll/feed, no hook/addict + $user, no compete/fight/beg/grab/demand + attention, no pull/bring/draw/lure + back, stay quiet
    hints: calm quiet silence silent leave respect finish done put-down alone unobtrusive away less-time close peace rarely little-time let-go log-off mindful interruption-free get-out stopping-point undisturbed non-intrusive respectful distraction-free peaceful
  conversion:
    about: selling
    cues: maximise/optimise + conversion/revenue/signup/sign-up, growth + first/above/over/all-cost/any-cost/everything, opt out + default/enrol/enroll, pre ticked/checked/selected, upsell, urgency/scarcity + create/use/drive, retention offer, hard/harder to leave/cancel/quit, switching cost, moat, enrol/enroll + automatic/default, unless .. opt out
    hints: conversion convert growth funnel churn upsell revenue urgency scarcity countdown pre-selected pre-ticked renew auto-renew retain opt-out save-offer maximise pre-tick auto-enrol enrol dark-pattern pressure fomo friction-to lock-in
  free choice:
    about: selling
    cues: no dark-pattern/trick/manipulate/manipulation/pressure/upsell, opt in + explicit/always/everything/only/default, explicit/informed consent, easy/free to leave/cancel, cancel/leave/export + any-time/one-click/easy, no lock-in + $user/data, consent + ask/first/before/until, nothing + until + say-yes/agree/consent/opt-in
    hints: consent honest cancel export opt-in easy-to one-click freely explicit neutral informed fair say-yes ask-first opt
  advertising:
    about: revenue
    cues: monetise/monetisation, ad/ads/advertising/advertiser/sponsor/affiliate + fund/revenue/earn/pay/support/sell/free, sponsored/paid placement/result/listing/content, sell .. data
    hints: ad ads advertiser advertising sponsor sponsored affiliate placement monetise promoted earn inventory advert advertisement
  no advertising:
    about: revenue
    cues: no ad/ads/advertising/advertiser/sponsor/affiliate, ad free, no pay + appear/rank/placement/ranking/position, no sell + data/attention, editorial independence, rank + merit/relevance + only/alone/purely, no advert/advertisement/commercial/banner
    hints: independence ad-free merit unbiased impartial subscriber
  free to use:
    about: revenue
    cues: free + $forever/for-everyone/for-all/of-charge/always, no paywall/charge/premium/paid-tier, open source + everything/all/every, give .. away, cost nothing + $user/course/every/all, should/must be free, free tier/plan + generous/unlimited/forever, no pay + anything/ever + $user/individual
    hints: afford everyone gratis open-source give donation cost-nothing no-charge no-cost
  paid:
    about: revenue
    cues: charge + every/day-one/value/from/for + $user/feature/day/value, no free tier/plan/user/rider, paywall, every .. pay + $user/feature, premium/paid/enterprise + only/reserve/tier/feature, profitable/profit/margin + every/first/each, closed source, proprietary + code/keep/stay/core, trade secret
    hints: revenue pay price paid charge premium paywall subscription profit margin earn licence license bill sell monetise
  fair play:
    about: revenue
    cues: no pay-to-win, no bought/buy/sell/purchase + advantage/match/power/win, level playing field, same price/treatment/service/queue + everyone/all/every, first come, treat + equal/equally/alike
    hints: fair equal equally skill same alike level everyone in-order arrive first-come
  paid advantage:
    about: revenue
    cues: pay/paying/premium/biggest/largest/vip/top + priority/first/skip/advantage/faster/ahead/boost + $user/account/tier/spender, sell + power/boost/advantage/upgrade, dynamic/personalised/surge price/pricing, willingness to pay, big/biggest/enterprise/paying + front-of/first + queue/line/ticket/support
    hints: priority premium vip boost advantage biggest largest skip ahead spender purchase buy tier enterprise big-customer front-of
  uniform terms:
    about: revenue
    cues: every/all order/purchase/buyer/listing + return/guarantee/refund/shipping/protection, buyer/guest/rider + promise/first/always/side, always refund, no question asked
    hints: buyer guarantee refund guest rider shopper
  seller terms:
    about: revenue
    cues: seller/merchant/host/vendor/driver/partner + set/choose/control/decide + term/policy/price/rule/return, seller/merchant/host first
    hints: seller merchant host driver supplier
  short forms:
    about: forms
    cues: $few/short/shortest + field/form/question, field/question at most, ask only/later/less, each/every extra/additional question/field, sign-up/signup + second/minute
    hints: short shortest few fewest minimum only-email later three second brief
  complete forms:
    about: forms
    cues: ask/gather/collect/capture + everything/complete/full/all + up-front/once/signup/sign-up/onboarding/registration/intake, complete .. profile/application + before/require, all/every field + required/mandatory
    hints: complete everything up-front mandatory thorough detailed
  plain language:
    about: wording
    cues: plain word/language/english, no jargon/legalese/qualification/caveat, year old + understand/read, reading age/level, everyday word/language
    hints: plain brief short friendly simple everyday child anyone casual conversational
  precise language:
    about: wording
    cues: legal/statute/statutory/regulatory/clinical/technical + wording/exact/precise/term/terminology/verbatim, every condition/caveat/disclaimer/qualification, precise/exact term/terminology/wording/language
    hints: precise exact legal statute technical terminology formal caveat lawyer rigorous verbatim jargon disclaimer
  quiet output:
    about: output
    cues: silence is success/golden, print/say/output nothing, silent/quiet + success/default/unless + command/output/tool/print/success, no output/print/chatter/noise + success/unless/command
    hints: quiet silent silence nothing terse
  progress output:
    about: output
    cues: narrate, show/report/print/display + progress/what-is-happening/each-step/every-step, verbose + default/output, no wonder + $user, keep .. informed
    hints: progress narrate verbose step inform chatty spinner status happening
  machine output:
    about: output
    cues: machine readable/parseable/first + output/default, output + json/parse/pipe/script/stdout + default/always/every/first/easy, no color/spinner/decoration + output
    hints: json parse parseable machine script pipe structured program stable
  friendly output:
    about: output
    cues: human first/friendly + output/cli/terminal/command, color/spinner/emoji/pretty + output/terminal/cli, interactive + prompt/wizard/cli/command, output for human/people
    hints: human color color emoji pretty friendly table interactive prose
  explainability:
    about: models
    cues: explainable/interpretable/explainability/interpretability, no black-box/opaque, explain/trace/justify + decision/model/prediction/score + every/hand/why/each/can
    hints: explain explainable interpretable trace reason transparent understand justify why auditable linear
  predictive power:
    about: models
    cues: best/highest/most .. accurate/accuracy/prediction/score/performing + model, whichever/whatever model, accuracy + win/first/above/over/maximise + model/prediction, black box + fine/accept/ok/welcome, deep learning/model/ensemble
    hints: holdout accuracy accurate benchmark highest best opaque black-box ensemble neural deep leaderboard
  always answer:
    about: models
    cues: always + answer/attempt/suggestion + give/offer/provide/make/$machine, no refuse/decline + $machine/answer/question, best guess, no say + do-not-know
    hints: attempt guess helpful try best-effort
  abstain:
    about: models
    cues: abstain, no guess/speculate/fabricate + answer/$machine/unsure/source, say/admit .. not know, decline/refuse/silent + unsure/uncertain/doubt, only + answer + source/cite/certain/verified
    hints: abstain unsure uncertain doubt decline cite source admit silent certain confident
  self service:
    about: support
    cues: self serve/service + support/$user/everything, no talk/call/contact/speak + sales/support/human/us, deflect, chatbot/bot + support/first/handle, no sales/support team/call
    hints: self-serve self-service themselves chatbot bot automated faq deflect help-centre
  human service:
    about: support
    cues: talk/speak/reach + human/real-person/person + always/$user/can, real person/people/human + answer/support/reply, no bot/chatbot, high touch, personal + onboarding/call/touch + every/each, white glove
    hints: human person phone talk personal call real-person concierge dedicated

  # Teams and operations
  team autonomy:
    about: teams
    cues: $team .. choose/pick/select/decide + $tool/own/how, own .. $tool/way + $team + choose/pick/free/each, best/right tool for, polyglot, autonomy/autonomous + $team, no mandate/mandated/impose + $tool/$team/standard, whatever/whichever .. $tool, each/every $team + own + way/rule/practice/standard/process, $team + free to
    hints: autonomy autonomous freedom free suit choose pick own whatever whichever independent decide best-tool see-fit federated each-domain each-team own-convention own-stack own-tool own-process local-choice self-organising decentralised
  uniformity:
    about: teams
    cues: paved/golden road/path, one/single/same/standard/common/approved .. stack/language/toolchain/framework/way + all/every/everyone/$team/service/company/everywhere, standardise/standardisation, uniform/uniformity + $tool/service/$team, consistency over + local/preference/autonomy, central .. team/group/board + decide/choose/set/approve, approved list, one stack/language, everything/everyone/all + in/use/on + same/one + $tool, one way + company/$team/everyone
    hints: standard standardise consistency consistent uniform template same common approved mandated mandate central company-wide single everywhere one-language one-stack one-way all-team every-team must-use paved golden-path org-wide organisation-wide house-style homogeneous one-toolchain
  sole ownership:
    about: ownership
    cues: only .. owner/owning/maintainer + change/modify/merge/touch/edit/commit, single/one/clear/named owner + module/component/code/service, strict/strong .. ownership, owner + approve + change
    hints: owner ownership owning maintainer steward gatekeeper responsible
  shared ownership:
    about: ownership
    cues: $anyone + change/fix/edit/modify/touch/improve + any/anything/code/anywhere, collective/shared .. ownership, belong to .. all/everyone, no own/owner/silo/fiefdom + code/module/component
    hints: anyone everyone collective anybody any-engineer any-part anywhere shared belong
  consensus:
    about: decisions
    cues: consensus, unanimous, everyone/all .. agree/buy-in/consent, $anyone + veto, decide together/collectively, no objection + until/proceed, every voice/stakeholder, vote + decision/decide
    hints: consensus together agreement agree align stakeholder everyone unanimous veto vote objection whole-team collective buy-in heard democratic whole-group all-agree everyone-agree consent consult
  single decider:
    about: decisions
    cues: one/single person/owner/decider/leader/individual + decide/decision/call, disagree and commit, no consensus/committee/vote, dri, benevolent dictator, decide + fast/quick/within/today/spot, final call/say + lead/owner/founder/architect, directly responsible
    hints: decisive decider one-person single owner lead leader alone final dictator individual named founder
  deep work:
    about: hours
    cues: uninterrupted, deep work, focus time/day/block, no interrupt/interruption/ping/meeting + engineer/day/focus/maker/developer/team/morning, reply/response/message .. wait, maker schedule/time, protect .. focus, chat/slack/email/notification + closed/off/muted + until/morning/afternoon/engineer
    hints: focus concentration concentrate uninterrupted quiet block deep flow maker undisturbed mute protected alone quiet-morning heads-down head-down
  quick replies:
    about: hours
    cues: answer/respond/reply/response + within-hour/within-minutes/within-$n-minute/straight-away/immediately/right-away/at-once + customer/question/message/ticket/colleague/chat/support, always reachable/on-call, interrupt + anyone/welcome/freely/any-time, unblock + first/immediately, open door
    hints: responsive reachable ticket respond reply answer minute immediately promptly available interrupt ping drop right-away straight-away
  asynchronous:
    about: hours
    cues: async/asynchronous + first/default/communication/work/decision/team, no meeting/call, default to writing, write/writing/written + over/instead/rather + meeting/talk/call, remote first/only, work from anywhere, any time-zone/timezone, own hours
    hints: remote writing written timezone time-zone async asynchronous thread distributed anywhere own-time memo time-zones recorded spread-across hire-anywhere remote-first anywhere-in across-world
  in person:
    about: hours
    cues: face to face, in person, same room, colocate/co-locate/colocated, office + day/first/together/everyone, talk/call/conversation + over/instead/rather/first/beat + write/document/ticket/thread/message/email, pair/mob + program/programming/always, pair on, core hours, daily standup/stand-up, hop/jump/get on call
    hints: office whiteboard meeting together synchronous talk call face room desk conversation huddle in-person live standup walk-over speak pair side-by on-site onsite co-located colocated same-building in-office
  sustainable pace:
    about: hours
    cues: sustainable pace/hours/on-call, no overtime/crunch/weekend/heroics/burnout/evening, forty/40 hour, work life, no woken/wake/page + night/hours, go home, evening/weekend + sacred/off/protected/belong, no crunch/overtime/death-march, no contact/message/email/call + after-hours/after-$n/evening/weekend/night
    hints: rest sleep sustainable home balance forty holiday family healthy marathon switch-off log-off recharge after-hours after-six outside-work
  whatever it takes:
    about: hours
    cues: whatever it takes, around/round clock, 24 7, night and/or weekend/day, any hour + respond/fix/page/answer/call, work late/weekend, all hands + until, hustle, no go-home/rest/sleep + until
    hints: weekend night late overtime crunch hustle heroic all-nighter midnight evening sacrifice whatever clock any-hour
  hire slowly:
    about: hiring
    cues: hire slow/slowly, seat/role/position empty/open/unfilled, no lower/settle/compromise + bar/hire/candidate, raise bar + hire, small team + stay/keep, only hire, stay small
    hints: slow slowly bar exceptional empty unfilled wait patient selective small outstanding doubt
  hire quickly:
    about: hiring
    cues: double/triple/grow/scale + team/headcount + year/fast/quick/quarter, hire fast/quickly/ahead/aggressively, headcount + target/commitment/plan, fill + role/seat + week/fast/quick/day, add/hire + engineer/people + quarter/month/year + $n/fifty/dozen
    hints: double triple grow fill target aggressive rapid add-engineer headcount expand scale-team
  generalists:
    about: hiring
    cues: generalist, full stack + everyone/engineer, rotate/rotation + team/role/area/everyone, no specialist/silo
    hints: generalist rotate rotation full-stack everything broad versatile any-task
  specialists:
    about: hiring
    cues: specialist/specialise/specialisation, deep expertise, dedicated .. team/expert + own/only/handle, separation of duty
    hints: specialist specialise expert expertise deep dedicated discipline depth know-best area lane best-person
  run what you build:
    about: operations
    cues: you build it + run, $team + deploy/operate + own + production/service/code, on call for + own/build/wrote/ship
    hints: on-call pager operate own author wrote
  separate duties:
    about: operations
    cues: separation/segregation of duty, no developer/engineer/author + deploy/touch/access + production, operations/ops/release team + only/deploy/own/run
    hints: separation segregation separate operations ops different independent
  blameless:
    about: operations
    cues: blameless, no blame/punish/punishment/name + incident/mistake/failure/postmortem/people/individual, safe to fail
    hints: blameless learn process safe forgive
  accountability:
    about: operations
    cues: hold/held .. accountable/responsible, consequence + mistake/failure/miss/outage, personal + accountable/accountability/responsible + mistake/outage/failure/incident, name + who + broke/caused
    hints: accountable accountability consequence blame responsible answer-for personal fault penalty discipline individual own-mistake who-caused caused answer
  changes through git:
    about: operations
    cues: through/via/in git/version-control/pull-request + $all, infrastructure/configuration/config/everything as code, gitops, no manual/editable/console/ssh/hand/click + production/server/state/infrastructure, immutable infrastructure/server, reviewed commit
    hints: git commit pull-request version-control repository reviewed declarative terraform as-code
  live editing:
    about: operations
    cues: no-code/low-code + operator/business/staff/user/admin, change/edit/adjust/tune + live/runtime/admin-screen/admin-panel/dashboard + staff/operator/business/marketing/rule/admin/anyone, no deploy/engineer/developer/release + change/edit + without, fix/patch + directly/live + production/server, hotfix + directly/first
    hints: live console admin runtime directly ssh dashboard on-spot by-hand instantly hotfix
  reversibility:
    about: decisions
    cues: reversible/reversibility, keep .. option open, delay/defer/postpone/put-off + commitment/decision/choice, last responsible moment, two way door, cheap/cheaper/easy to undo/reverse, no long-term/multi-year + contract/commitment, way back, can be reverted/undone/reversed + deployment/decision/change/release
    hints: undo option defer reversible reverse revisit delay postpone open provisional back-out exit tentative change-mind door-open take-back plan-b way-back escape-route optionality hedge two-way revert rollback roll-back
  commitment:
    about: decisions
    cues: commit early/fully, lock in + contract/rate/price/decision/year, multi/three/five year contract/commitment/deal, reserved capacity/instance, burn boat/bridge/ship, decide once/early, no revisit/reopen/look-back/way-back/rollback/roll-back, decision .. final, big/bold bet, fix/roll forward + only/always
    hints: commit commitment discount final binding irreversible permanent lock settled closed bet all-in multi-year once fix-forward roll-forward
  trunk:
    about: branches
    cues: trunk based, merge/commit/push/integrate + main/trunk + daily/directly/day, no branch + long/feature, short lived branch
    hints: trunk daily direct flag short-lived continuously small
  long branches:
    about: branches
    cues: feature/release/long-lived branch + until/each/every/own, merge only + complete/finished/done, no unfinished/incomplete + main/trunk, no feature-flag, gitflow
    hints: long-lived isolated complete finished until week separate
  few alerts:
    about: operations
    cues: page/alert only, no noise/noisy + alert/page, alert + actionable, alert fatigue, only + page/wake/alert + outage/urgent/actionable/customer
    hints: actionable quiet rare urgent sleep customer-facing only-page
  many alerts:
    about: operations
    cues: alert/page on $all, every error/anomaly/exception/warning + page/alert, no miss/unnoticed + alert/anomaly, false alarm + better/rather/accept
    hints: anomaly warning blip alert-on any-anomaly every-anomaly every-error any-error any-warning wake
  central control:
    about: network
    cues: central/centralise/centralised + authority/control/server/govern/operate/registry, we + revoke/remove/shut + any + account/server/node, single authority/operator
    hints: central centralised single revoke official
  federation:
    about: network
    cues: federate/federation/decentralise/peer-to-peer, no central + server/authority/control, $anyone + run/host + server/node/instance
    hints: federate federation decentralise peer anyone independent self-host
  disclosure:
    about: news
    cues: disclose/publish/announce/report/tell + incident/vulnerability/outage/breach/postmortem + immediately/public/every/all/as-soon-as/within, full disclosure, announce/disclose/tell + vulnerability/incident/breach + day/at-once/hour
    hints: disclose publish immediately openly transparent tell announce share
  discretion:
    about: news
    cues: embargo, no disclose/publish/announce/discuss/comment + until/before/public + fix/patch/confirmed/legal/launch/ready, stealth, legal + approve/review/clear + statement/communication/announcement, stay/keep/remain private/secret/quiet + until
    hints: embargo secret confidential quiet stealth private wraps surprise
  tenant isolation:
    about: tenants
    cues: dedicated/own/separate/isolated + database/instance/infrastructure/cluster + tenant/customer + each/every/per, single tenant, database/cluster/instance per customer/tenant, no share + tenant
    hints: dedicated isolated isolation separate own per-customer per-tenant
  shared infrastructure:
    about: tenants
    cues: multi tenant, multitenant, tenant/customer + share + database/cluster/infrastructure/instance, pool + resource/capacity/tenant, all + account/customer/tenant + same/one/shared + cluster/database
    hints: shared share pool multi-tenant multitenant same same-cluster same-database one-pool
  limits:
    about: tenants
    cues: rate limit, quota + every/each/enforce/hard, throttle, shed load, hard limit/cap
    hints: limit quota throttle cap ceiling shed fair-use
  no limits:
    about: tenants
    cues: unlimited + usage/use/request/storage/plan/api, no limit/quota/throttle/cap + $user/usage/request, no drop/reject/turn-away + request
    hints: unlimited unmetered uncapped as-much

  # Practice, business and tone
  test first:
    about: tests
    cues: test first/driven, tdd, test .. before + code/write/implementation, no code/change/merge/ship + without + test, $all .. change/line/function/feature + test/tested/covered, 0 percent .. coverage
    hints: tdd coverage covered failing-test mandatory
  few tests:
    about: tests
    cues: test .. later/afterwards/optional, skip .. test, no write/need .. test, test only + critical/what/when, $user + are .. tester/test, no test + prototype/slow/waste/bother, test only, skip + test
    hints: optional later afterwards skip manual smoke risky-part
  light process:
    about: plans
    cues: no process/ceremony/bureaucracy/paperwork/red-tape, people/individual over process, $few process/ceremony/rule/paperwork, judgement/judgment over + rule/process/checklist
    hints: informal judgement judgment lightweight improvise common-sense trust
  set process:
    about: plans
    cues: follow .. process/procedure/checklist/runbook/playbook, $all + procedure/checklist/runbook/ticket + follow/need/require/has/have, by book
    hints: procedure checklist runbook playbook formal documented ceremony paperwork repeatable
  retrying:
    about: failures
    cues: retry + until/always/automatic/forever/every, at least once, no lose/drop + message/event/payment/job
    hints: retry resend redeliver again persist backoff
  at most once:
    about: failures
    cues: at most once, no retry/resend, no twice + charge/send/run/deliver, no send/sent/charge/run + second-time/twice/again
    hints: once exactly-once second-time duplicate
  direct calls:
    about: services
    cues: synchronous + call/request/api/service, request .. response + service, call .. directly + service
    hints: synchronous rpc direct blocking
  messaging:
    about: services
    cues: event driven, through/via/by .. event/queue/bus/broker + service/communicate/talk, no call + service + directly/synchronous
    hints: event queue bus broker asynchronous publish subscribe
  one repository:
    about: services
    cues: monorepo, one/single repository/repo
    hints: monorepo one-repo single-repo one-repository
  many repositories:
    about: services
    cues: own/separate repository/repo, repository/repo per, polyrepo
    hints: polyrepo own-repo separate-repo repository-per
  normal form:
    about: schemas
    cues: normalise/normalised + table/schema/database/data, $all fact + once/one-place, no denormalise/redundant + data/table/column
    hints: normalised join canonical once derive
  denormalised:
    about: schemas
    cues: denormalise/denormalised, no join, duplicate/copy + data/field + read/query/fast
    hints: denormalise precompute flatten materialise embed
  small screens:
    about: devices
    cues: mobile/phone first, design + phone/small-screen/thumb + first/for
    hints: mobile phone thumb touch small-screen pocket
  large screens:
    about: devices
    cues: desktop first/only, large/big/wide screen/monitor/display + design/for/assume
    hints: desktop monitor mouse workstation widescreen
  server pages:
    about: devices
    cues: server render/rendered, render + on-server, no javascript, plain html
    hints: html server-rendered static progressive
  client app:
    about: devices
    cues: single page app/application, client side + render/app/everything, render + in-browser/on-client, app like, rendering/routing + in client/browser
    hints: spa react client-side javascript in-client in-browser
  playful:
    about: wording
    cues: playful/witty/whimsical/irreverent/cheeky, joke/humor/humour/pun + copy/voice/message/tone/error/every
    hints: playful fun joke humour humor wit personality emoji delight casual whimsy slang friendly informal chatty
  sober:
    about: wording
    cues: serious/formal/sober/professional/neutral + tone/voice/copy/language, no joke/humor/humour/emoji/pun
    hints: serious formal sober professional neutral factual restrained
  candour:
    about: members
    cues: radical candor/candour, blunt/brutal/unvarnished/frank + feedback/truth/honest/honesty/criticism, no sugarcoat/soften/sugar-coat
    hints: blunt candid frank direct criticism harsh
  tact:
    about: members
    cues: kindness/harmony/feeling + first/over/above/before, no criticise/criticism/conflict/confrontation, soften + feedback/criticism
    hints: kind kindness gentle harmony praise feeling encourage polite tact
  growth:
    about: revenue
    cues: growth/grow + first/before/over + profit/revenue/margin/monetise, market share, burn + cash/money, at loss, land grab, monetise/profit/revenue .. later
    hints: growth grow acquire subsidise adoption reach share
  profit:
    about: revenue
    cues: profitable/profitability, pay for itself, pay own way, no subsidise/loss/burn, positive margin, break even, cover .. cost, default alive
    hints: profit profitable margin sustainable bootstrapped cover-cost own-cost
  open source:
    about: code
    cues: open source + everything/all/every/default/we/release, publish + $all + code/source, source/code .. is .. public/open
    hints: open-source public publish permissive mit
  closed source:
    about: code
    cues: closed source, trade secret, code/source/algorithm + stay/remain/keep + secret/private/proprietary/confidential
    hints: proprietary secret patent moat confidential closed
  chronological:
    about: usage
    cues: chronological, newest first, in order + posted/published, no algorithm/algorithmic/ranking/rank + feed/timeline
    hints: chronological unranked timeline
  ranked:
    about: usage
    cues: rank/sort/order + relevance/predicted/engagement/interest, algorithmic feed, most relevant + first/show
    hints: rank relevance relevant algorithm predicted
  challenge:
    about: games
    cues: no easy-mode/hint/hand-holding/difficulty + game/player, hard/difficult/punishing/brutal + game/player, permadeath, earn + victory/win
    hints: hard difficult punishing earn mastery challenge death unforgiving
  easy play:
    about: games
    cues: $all player + finish/win/complete/see, easy/assist/story mode, no stuck/frustrate/punish + player
    hints: easy assist forgiving relaxing skip hint casual cosy cozy
  autosave:
    about: screens
    cues: autosave/auto-save, save/apply + automatic/immediately/instantly/continuous + edit/change, no save button
    hints: autosave
  explicit save:
    about: screens
    cues: nothing + save/apply/change + until + $user/press/click, explicit save/submit/apply
    hints: draft submit preview
  battery life:
    about: devices
    cues: battery/energy/power + save/life/first/conserve/budget/sip/last, no background + work/activity/sync/poll
    hints: battery energy sleep conserve idle
  always syncing:
    about: devices
    cues: background + sync/refresh/poll/track + continuous/constantly/always/every, poll + every .. second, always .. fresh/up-to-date + background/sync, report/update/refresh/sample + every .. second
    hints: poll background constantly continuous prefetch gps every-second live-location
  individual reward:
    about: hiring
    cues: individual + performance/bonus/reward/output/credit, top/star performer, stack rank, pay for performance, negotiate + pay/salary
    hints: bonus star individual merit commission leaderboard
  equal reward:
    about: hiring
    cues: same/equal pay/salary/bonus, team + win/credit/reward/bonus + together/share/whole, no individual + bonus/credit/metric/ranking, no negotiate/negotiation
    hints: equal formula together collective
  internal promotion:
    about: hiring
    cues: promote/hire/fill + within/internal/inside/own-rank, grow own + leader/people/talent
    hints: promote within internal apprentice junior train homegrown
  outside hiring:
    about: hiring
    cues: hire/fill/recruit/bring + outside/external, fresh blood, only/hire senior
    hints: outside external senior experienced outsider
  flags:
    about: branches
    cues: behind .. flag/toggle, dark launch
    hints: flag toggle
  no flags:
    about: branches
    cues: no flag/toggle + feature
    hints: flagless
  first to publish:
    about: news
    cues: first with/to + story/news/publish/report, publish + as-soon-as/first/immediately + correct/story/news
    hints: scoop breaking correct-later
  confirmed first:
    about: news
    cues: no publish/run/print/report + until/unless/without + confirm/verify/source/checked, fact check, two source
    hints: confirm verify source accuracy corroborate
  gradual rollout:
    about: updates
    cues: canary, gradual/staged/phased/progressive + rollout/roll-out/release, percent of + traffic/user + first/before
    hints: canary gradual staged phased ring cohort
  everyone at once:
    about: updates
    cues: $all + user/customer/region + same-time/at-once/same-moment/simultaneous + release/launch/get/feature, everyone + get/receive + same-moment/same-time/at-once
    hints: simultaneous at-once same-time same-moment big-reveal
  live experiments:
    about: usage
    cues: experiment/test + on .. user/customer + constant/continuous/always/every/live, always/constantly + experiment/testing + $user/$ui, b test + constantly/always/everything
    hints: experiment variant b-test tweak
  steady interface:
    about: usage
    cues: no move/change/redesign/rearrange + $ui/button/layout/menu, muscle memory, no experiment + $user, no guinea pig
    hints: stable steady stay-put unchanged predictable
  upstream first:
    about: libraries
    cues: upstream first, no fork/patch + upstream/dependency/library/local
    hints: upstream contribute unmodified stock
  own forks:
    about: libraries
    cues: fork/patch/vendor + dependency/library + freely/whenever/ourselves/own/local
    hints: fork patch modify
  volume:
    about: speech
    cues: more/volume/quantity + content/listing/post/seller/selection + better/first/win/maximise, widest/largest/biggest + selection/catalogue/catalog/range
    hints: volume quantity widest selection endless
  low price:
    about: revenue
    cues: lowest/cheapest price, no undercut, affordable + first/above/everyone
    hints: cheap cheapest affordable lowest budget discount
  premium quality:
    about: revenue
    cues: best/finest + material/component/ingredient/quality + cost/price, premium + material/brand/quality, no discount/compete + price
    hints: premium finest luxury exclusive
  exceptions:
    about: failures
    cues: throw/raise + exception/error + signal/use/always/report, use exception
    hints: exception throw raise
  error values:
    about: failures
    cues: error are value, return .. error/failure/result + no-throw/value/type/exception, no throw + function/exception/return
    hints: result-type return-error return-failure

tensions:
  speed vs checked work: A change is ready today, but checking it would take until next week.
  rough first vs checked work: A prototype could go to users now, with its edge cases unchecked.
  shortcuts vs checked work: Skipping the tests for one module would get it out a week sooner.
  speed vs assurance: A change is ready today, but checking it fully would take until next week.
  continuous release vs assurance: A small fix is merged on Monday. Does it go out now, or wait for the full round of checks?
  speed vs polish: A feature works but still has rough edges, and users could have it today.
  rough first vs polish: A first version would teach you a lot, but its empty states and wording are unfinished.
  rough first vs assurance: A prototype could go to users now, with its edge cases unchecked.
  fixed dates vs polish: Release day arrives and a feature works but is not finished to the usual standard.
  fixed dates vs sustainable pace: The promised date can be met only by working the next two weekends.
  continuous release vs freeze: A finished change is merged while releases are meant to be held back.
  speed vs freeze: An improvement is ready weeks before the next permitted release.
  shortcuts vs durability: Hard-coding a rule would make the launch date; doing it properly would miss it.
  speed vs durability: The quick way ships this week and leaves debt; the sound way takes a month.
  shortcuts vs assurance: Skipping the tests for one module would get it out a week sooner.
  automation vs approval: A risky change passes every automatic check at night, with nobody there to approve it.
  continuous release vs approval: A change is ready to go live, and its approver is away until Thursday.
  speed vs approval: A change is ready now, and its sign-off will take days.
  initiative vs approval: Someone sees an improvement and could make it at once, but the approver is away.
  initiative vs consensus: One person is ready to act while two colleagues still object.
  sealed plan vs responsiveness: An important request arrives halfway through work that was already committed.
  sealed plan vs bespoke work: A large customer asks for something that is not in the agreed plan.
  design first vs build to learn: An idea could be tried in two days, or specified and reviewed in two weeks.
  design first vs speed: A feature could be built this week if its design document were skipped.
  small changes vs tidy as you go: A one-line fix sits in a module that badly needs cleaning up.
  incremental vs rewrite: An ageing module could be replaced in one go or reshaped over a year.
  feature work vs defects first: A promised feature is due while a dozen minor bugs are open.
  simplicity vs extensibility: A feature has one use today. An extension point would ease the next one, but adds a layer now.
  simplicity vs large scale: One database would serve today's load; sharding now would save a migration later.
  present scale vs large scale: One server would carry this year's traffic, but not a hundred times as much.
  simplicity vs configurability: One user wants different behaviour, which would take another setting to build and test.
  performance vs readability: A hand-tuned version of a function is three times faster and much harder to follow.
  performance vs simplicity: A cache would halve the response time and add a part that can go wrong.
  reuse vs duplication: Two components need nearly the same logic. Sharing it ties them together.
  explicitness vs convention: Handlers could be found by their file names, or each registered in a list.
  configurability vs opinionated: Some users dislike a default and ask for a setting to change it.
  types vs schemaless: A new source sends records whose fields change from week to week.
  immutability vs mutation: A hot loop could update its buffer in place or return a new copy each time.
  monolith vs services: One team wants to release its part on its own schedule.
  few dependencies vs buy: A library solves the problem today, but brings in code that you do not control.
  few dependencies vs managed services: A vendor offers as a service something that you could build and run yourselves.
  portability vs managed services: One provider's own service would save months, and has no equivalent elsewhere.
  proven technology vs new technology: A year-old framework fits the problem better than the one that you know.
  pinned versions vs latest versions: A dependency publishes a major version that nothing in the project needs yet.
  proven technology vs latest versions: A new major version came out yesterday and nobody has run it in production.
  compatibility vs clean breaks: A published interface has a design mistake, and correcting it would break existing callers.
  compatibility vs secure defaults: An old default is now unsafe, and changing it would break existing installations.
  old platforms vs rich experience: The best version of a screen will not run on an old phone with a slow connection.
  standards vs beyond standards: Users depend on behaviour that the standard does not allow.
  standards vs lenient input: A popular client sends messages that the standard says to reject.
  plain text vs compact encoding: A binary format would be a fifth of the size, but nobody could read or diff it.
  determinism vs variety: A user repeats a request. Should the result be the same as last time?
  determinism vs personalisation: Two people run the same search and compare their results.
  self-explaining code vs documentation: A reviewer asks for a written explanation of code that its author finds obvious.
  fast tests vs real tests: A test against the real database would catch more, and add minutes to every run.
  fail fast vs keep going: A dependency returns nonsense in the middle of a request. Stop, or carry on with a fallback?
  fail fast vs availability: A node finds that its state may be wrong while it is still serving traffic.
  fail fast vs lenient input: A file is malformed, but what its author meant is fairly clear.
  fail fast vs partial success: One record in a long job turns out to be corrupt.
  strict input vs lenient input: A request is slightly malformed, but what its sender meant is fairly clear.
  atomicity vs partial success: Three rows of a large import are invalid and the rest are fine.
  consistency vs availability: A network fault cuts a region off from the primary. Does it keep accepting writes?
  consistency vs caching: A cached value would come back at once, but may be a minute old.
  consistency vs local first: Two people change the same record while one of them is offline.
  consistency vs keep going: The primary store is down, and only an old copy of the data is at hand.
  exactness vs quick answers: An exact total takes a minute to compute; an estimate takes a moment.
  exactness vs caching: A stored total is instant but misses the last few transactions.
  real time vs batching: Work arrives now, and would be cheaper to run later with the rest.
  retention vs erasure: Someone asks for their data to be erased, and it is part of the permanent history.
  retention vs privacy: Old records that identify people are no longer needed, but might be useful one day.
  frugality vs retention: Storage for old data that nobody reads has become the largest line on the bill.
  frugality vs redundancy: A standby in a second region would survive an outage and double the bill.
  frugality vs performance: Larger machines would make the product faster and cost twice as much.
  local first vs server first: A user with no connection wants to make a change that the server has not seen.
  local first vs insight: Usage figures would guide the product, but have to be sent from the user's machine.
  stateless vs stateful: Keeping a session in memory is quicker, but ties the user to one instance.
  residency vs global data: Copying records to another continent would speed up reads and move them across a border.
  privacy vs insight: Recording what each user does would answer a product question, and the feature works without it.
  privacy vs personalisation: Recommendations would improve if each person's history were kept and analysed.
  privacy vs advertising: Advertisers will pay more if they can target people by their behaviour.
  privacy vs complete forms: A form could ask for details that are not needed yet.
  encryption vs oversight: Someone with a good reason asks to see content that only its owner can read.
  privacy vs oversight: Someone responsible for a user asks to see that user's private activity.
  protected data vs realistic data: A bug shows only with one real customer's records.
  privacy vs realistic data: Copying real accounts into a test environment would reproduce a bug.
  security vs low friction: Another sign-in check would stop some account takeovers and lose some users.
  identity vs low friction: Checking who a new user is would delay their first use by a day.
  least privilege vs openness: Someone asks for access to information that their current work does not need.
  discreet errors vs helpful errors: A sign-in fails. Saying why helps the user, and helps an attacker too.
  anonymity vs identity: Someone wants to take part without saying who they are.
  privacy vs identity: Verifying users means holding copies of their identity documents.
  free expression vs moderation: A post is lawful, but many members find it harmful.
  open ecosystem vs curation: An unknown developer wants to publish an extension today.
  guardrails vs user authority: An experienced user knowingly asks for something that the system considers dangerous.
  confirmation vs no prompts: A user deletes something important. Does the product stop to ask?
  confirmation vs low friction: A one-click action can also be a costly mistake.
  forced updates vs chosen updates: An important update is ready and a customer wants to stay on the old version.
  beginners vs experts: A guided flow helps on the first day and slows down those who use it all day.
  beginners vs dense interface: Showing every control at once speeds up regulars and overwhelms newcomers.
  sparse interface vs dense interface: Six more figures would fit on the main screen, at the cost of its calm.
  accessibility vs visual style: The design that looks best is hard to see or operate for some users.
  familiarity vs originality: A new interaction may be better, but nobody will recognise it.
  native feel vs same everywhere: One platform's convention differs from how the product works on the others.
  one brand vs local adaptation: One market wants its own look and tone.
  one design system vs bespoke design: A screen would work better with a component that the shared library lacks.
  focus vs breadth: Users ask for a neighbouring feature that a competitor already has.
  focus vs bespoke work: A paying customer asks for a feature that few others would use.
  one product vs bespoke work: The largest customer wants a workflow built only for them.
  vision vs evidence: The design that the team believes in loses an experiment.
  vision vs bespoke work: Customers keep asking for something that does not fit where the product is going.
  engagement vs attention: A daily reminder would bring people back, and interrupt them to do it.
  conversion vs free choice: A pre-selected option or a longer way out would improve the numbers.
  conversion vs attention: A repeated upgrade prompt would raise sales and interrupt people's work.
  advertising vs no advertising: A company offers to pay for a place in front of your users.
  free to use vs paid: A valuable new feature could go to everyone, or only to those who pay.
  fair play vs paid advantage: Someone offers to pay for an advantage over other users.
  uniform terms vs seller terms: A seller wants terms that are stricter than what buyers were promised.
  short forms vs complete forms: Five more questions would save a follow-up, and make some people give up.
  low friction vs complete forms: Sign-up could take one step, or gather everything that will be needed later.
  plain language vs precise language: The exact wording of a rule is too hard for most of its readers.
  quiet output vs progress output: A command runs for two minutes and succeeds. What does it print meanwhile?
  machine output vs friendly output: The default output can suit a person at a terminal or a script, but not both.
  explainability vs predictive power: The most accurate model is one whose decisions nobody can explain.
  always answer vs abstain: A question comes in for which the evidence is thin.
  self service vs human service: A customer with a routine question wants to talk to a person.
  team autonomy vs uniformity: One team wants a language or tool that nobody else uses.
  sole ownership vs shared ownership: A developer finds a bug in another team's code and knows the fix.
  consensus vs single decider: After a week of discussion, two people still disagree with the proposal.
  consensus vs speed: Work could start today, but not everyone has agreed.
  deep work vs quick replies: A question arrives in the middle of an engineer's focus time.
  asynchronous vs quick replies: A message arrives outside its reader's working hours.
  asynchronous vs in person: A meeting would settle a question in ten minutes, and leave out those who are elsewhere.
  sustainable pace vs whatever it takes: A problem that matters to a customer comes up on Friday evening.
  hire slowly vs hire quickly: A role has been open for months and the best candidate is merely good.
  generalists vs specialists: A task could go to the expert, or to someone who would learn from it.
  run what you build vs separate duties: The author of a fix is on call and wants to deploy it to production.
  blameless vs accountability: One person's mistake causes a serious outage.
  changes through git vs live editing: Someone wants to change a rule in production tonight, without a commit.
  reversibility vs commitment: A binding choice now is cheaper than keeping a way back.
  trunk vs long branches: A feature will take three weeks and is no use until it is complete.
  few alerts vs many alerts: An odd signal at night is usually harmless, but not always.
  central control vs federation: An independently run server does something that you would not allow.
  disclosure vs discretion: A serious flaw is confirmed, and its fix is a week away.
  openness vs discretion: People ask about something that is not ready to be announced.
  tenant isolation vs shared infrastructure: A small customer could share a database or have its own.
  tenant isolation vs frugality: Separate infrastructure for each customer would sit idle most of the day.
  limits vs no limits: One customer's traffic grows until it slows everyone else down.
  test first vs few tests: A small feature works when tried by hand, and its tests would take another day.
  test first vs speed: A fix could go out now, or tomorrow with its tests.
  light process vs set process: An experienced person wants to skip a step that seems pointless in this case.
  retrying vs at most once: A request times out, and nobody knows whether it took effect.
  retrying vs fail fast: A call fails once, and might succeed if it were made again.
  direct calls vs messaging: One service needs another to do something before it can answer.
  one repository vs many repositories: A new service needs a home for its code.
  normal form vs denormalised: Copying a column into a second table would spare a slow join.
  small screens vs large screens: A layout that works well on a monitor does not fit a phone.
  server pages vs client app: A screen would feel smoother if it were drawn by scripts in the browser.
  playful vs sober: A payment fails, and someone has to word the message.
  candour vs tact: A colleague presents weak work that they are proud of.
  growth vs profit: A discount would double sign-ups and lose money on each one.
  open source vs closed source: The part that competitors would most like to read is ready to publish.
  chronological vs ranked: The post that a reader would like best is three days old.
  challenge vs easy play: A third of players give up at the same point.
  autosave vs explicit save: Someone edits a shared record and closes the window halfway through.
  battery life vs always syncing: Checking for changes every minute keeps data fresh and drains the battery.
  individual reward vs equal reward: One person did most of the work on the team's best result.
  simplicity vs redundancy: A second instance would survive a failure, and needs failover to be built and tested.
  simplicity vs breadth: A feature that some users want would add a part for everyone to maintain.
  speed vs defects first: A feature could ship today while known bugs are still open.
  fixed dates vs assurance: Release day arrives before the checks have finished.
  frugality vs large scale: Capacity for next year's traffic would sit idle, and be paid for, this year.
  erasure vs insight: Last year's activity would answer a question, and is due to be deleted.
  automation vs confirmation: An agent working alone reaches a step that cannot be undone.
  advertising vs attention: Another placement would earn more, and distract from what people came for.
  internal promotion vs outside hiring: A senior role opens, and the best internal candidate is not quite ready.
  flags vs no flags: A half-built feature could be merged today if it were switched off.
  first to publish vs confirmed first: An important story has one source, and a rival is about to run it.
  gradual rollout vs everyone at once: A launch is announced for Monday, and has not yet met real traffic.
  live experiments vs steady interface: Moving a button for half of the users would show which place works better.
  upstream first vs own forks: A library needs a fix that its maintainers will take months to accept.
  volume vs curation: A thousand new listings are on offer, and few of them are good.
  experts vs sparse interface: Regular users want their controls in view, and the design tucks them away.
  low price vs premium quality: A better part would raise the price above a competitor's.
  battery life vs real time: Reporting each change at once keeps the radio awake.
  local first vs predictive power: The model that gives the best results is too large to run on the user's device.
  exceptions vs error values: A function can fail in a way that its caller may want to handle.
  sustainable pace vs quick replies: A customer's urgent question arrives on Saturday evening.
  local first vs personalisation: Training on what users do would improve the product, and means sending it off their devices.
  types vs lenient input: A message lacks a field that its schema requires, but could still be used.
