# Values that teams hold, and the pairs of them that collide. A cue shows a value by itself; hints only add up.
# Write words in their base form: "ship" also finds "ships", "shipped" and "shipping". Articles are ignored.
#
#   a, b     two cues                a/b     either word           a-b/c   "a b", or "c"
#   a .. b   up to 3 words between   a + b   "a", with "b" nearby  $name   any entry of that list under "words"
#   no a     "a" turned down in any way: "never a", "avoid a", "rather than a", "x over a", "a is forbidden"
#   0        any number in digits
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

values:
  # Delivery
  speed:
    cues: move fast/quickly, velocity, $fast + ship/release/deliver/delivery/launch/iterate/iteration, ship/release/launch early/now/first/today/sooner, time/speed/first to market, bias for/to/towards/toward action, speed + ship/deliver/delivery/release/perfection/polish/quality/process/win/launch, $often + ship/in-front-of, done is better, done over/beats perfect, momentum, no test/review + ship/release/deploy/merge + fast/quick/speed/first/slow, skip .. $check, test in production
    hints: speed, fast, quick, ship, early, iterate, today, sooner, urgency, learn
  continuous release:
    cues: $often + $ship, every/each .. commit/merge + production/live/deploy/ship/release, straight/directly to production/main, deploy/release/ship on friday/demand/merge/green, any time/day/hour + deploy/ship/release, no freeze
    hints: deploy, merge, live, hour, production
  assurance:
    cues: validate/verify/check/test/prove .. work/everything, thorough/exhaustive/rigorous/extensive/comprehensive + $check, manual/full/complete/formal/outside/external/independent .. regression/qa/audit/verification/certification, assurance, no $ship + until/without/unless/before + $check/proven/sure/certain, $check + before .. $ship + $all/week/must, safety/quality/correctness/reliability/stability first/over/before, measure twice, zero defect/bug, no velocity, soak/bake + $ship/week/day, slow down, slow and steady/careful, 0 percent .. coverage, full coverage, certify, error budget
    hints: thorough, careful, caution, rigour, rigor, audit, regression, proven, verify, safety, quality, week, qa
  polish:
    cues: polish, pixel perfect, when it is ready/done/right, until .. ready/perfect/right/finished, however long + $ship/done/ready/take, no half baked/finished/done, no rough/unfinished/beta/mvp/incomplete + $ship/user/customer, sweat detail, craft/craftsmanship, flawless, slip/move/miss .. date/deadline, no deadline, first impression, delay .. release/launch
    hints: perfect, finished, detail, delight, complete, ready, edge case, quality
  rough first:
    cues: rough/ugly/unfinished/embarrass/imperfect/scrappy/half-finished/incomplete + $ship/version/user/prototype, good enough, mvp, minimum viable, no perfect/perfection/polish, eighty/80 percent + $ship/done, release/ship/launch early
    hints: prototype, beta, early, feedback, iterate, learn
  fixed dates:
    cues: no move/slip/miss + date/deadline, date/deadline .. fixed/sacred/promise/commitment/firm/hold, hit/meet/keep .. date/deadline, on time/schedule + $ship, release train, ship/release weekly/monthly, every monday/tuesday/wednesday/thursday/friday/week/fortnight + $ship, fixed date/cadence/schedule
    hints: date, deadline, schedule, train, cadence
  freeze:
    cues: freeze/frozen + production/change/code/release/deploy/season, change/maintenance/release window, no deploy/release/ship + friday/weekend/holiday/season/peak/business-hours, quarterly/annual/yearly/twice-year/once-year/once-quarter/once-month/rare/infrequent + release/ship/deploy/upgrade, change advisory/board/control, big launch/release/bang, change nothing
    hints: quarter, season, window, scheduled, batch
  durability:
    cues: no debt/shortcut/hack/workaround/corner, build/built .. to last, properly/right first time, do it properly/right, for decades, long term + build/quality/maintainability/code, root cause + fix, pay .. debt + first/immediately/before
    hints: properly, last, maintainable, long term, clean, solid
  shortcuts:
    cues: take/accept/borrow/embrace .. shortcut/debt, cut corner, quick and dirty, clean/fix/refactor/tidy/pay .. later/afterwards, hack + fine/ok/ship/now, throwaway/disposable + code, duct tape, debt is .. tool/fine/acceptable, hard code + fine/now/first, whatever works, break things + move
    hints: shortcut, later, market, hack, scrappy, expedient
  approval:
    cues: $approval + $human/manager/board/security/legal/second/owner/lead/senior + need/require/must/before/until/without/every, $human .. approve/sign-off/review/decide/confirm/check, human in loop, four eyes, two/second .. reviewer/approval/pair-of-eyes/person/engineer + review/approve/approval/change/merge, ask/wait/require/need .. $approval + $machine/change/action/every/before, confirm/ask before + act/change/$machine, reviewed by/before, mandatory review, review board
    hints: approval, reviewer, sign off, human, manual, permission, oversight
  automation:
    cues: automate + $all/whole/entire/full/end-to-end, no $human + step/loop/gate/intervention/wait/touch/involve/approval/pipeline, no $approval/ask/bother/interrupt/supervision + $machine/pipeline/deploy/merge/commit, hands off/free, unattended, autonomous + $machine/act/run, fully automatic/automated, auto merge/deploy/approve/remediate, automatically + merge/deploy/ship/decide/approve/production/refund/resolve, self heal, lights out, on own + $machine/act
    hints: automate, automatic, automation, autonomy, agent, pipeline
  initiative:
    cues: forgiveness + permission/ask, no permission/approval/sign-off/gatekeeper/committee + act/decide/ship/need/wait/merge/deploy/engineer/team, just do it, bias for/to/towards/toward action, empower + decide/decision/act, closest to .. work/problem, push .. to main, trust .. $team/people + act/decide/ship/merge/judgment/judgement
    hints: trust, empower, act, initiative
  sealed plan:
    cues: limit/cap .. work-in-progress/wip, finish + before .. start, sprint/plan/scope/roadmap/cycle .. sealed/fixed/locked/frozen/protected/commitment/promise, stick to .. plan/roadmap, one thing at time, no change/add/interrupt + sprint/roadmap/plan/cycle, stop starting, commit + roadmap
    hints: sprint, roadmap, plan, finish, quarter
  responsiveness:
    cues: drop everything, jump .. queue, reprioritise/replan/pivot, respond/responding to change, change .. plan/course/direction/priority, no roadmap, priority/plan .. change, welcome .. changing
    hints: request, urgent, adapt, arrive
  design first:
    cues: design/spec/specification/plan/rfc/document/requirement .. before + code/build/implement/implementation/write/start, up front + design/plan/spec/specify, no code + without/until + spec/design/rfc/specification/plan, think/design/spec/plan first, specify + before/complete/fully
    hints: spec, specification, rfc, design doc, blueprint
  build to learn:
    cues: prototype/code/build/demo first, no spec/specification/plan/planning/design-doc/document/up-front + prototype/build/demo/emerge/working, emerge + design/architecture, learn by building/doing/shipping, start coding/building, code wins
    hints: prototype, spike, experiment, hack
  small changes:
    cues: small/minimal/smallest/focused/narrow/surgical/tiny .. diff/patch/pull-request/pr, no unrelated/drive-by/adjacent + change/refactor/cleanup/code, touch/change only, if it .. broke/works + no-fix/touch/leave/fix, no touch/refactor + working/works, leave .. alone + code
    hints: diff, scope, surgical
  tidy as you go:
    cues: scout rule, leave .. better/cleaner, refactor + constantly/continuously/mercilessly/whenever/always/relentlessly/as-you-go, clean/tidy/fix .. as-you-go/whenever/whatever, broken window
    hints: refactor, tidy, cleanup
  incremental:
    cues: no rewrite/big-bang, strangle/strangler, evolve/improve/migrate/replace + incremental/gradual/in-place/piece-by-piece
  rewrite:
    cues: rewrite + scratch/freely/willing/start/whole/rather, start over/fresh/afresh, clean slate, throw .. away + code/system/rebuild
  feature work:
    cues: feature/roadmap .. first + ship/new/come/deliver, every sprint/week/release + new-feature/visible, no refactor/maintenance/cleanup + feature/customer/value
  defects first:
    cues: bug/defect .. before + feature/new, zero bug, no feature + bug/defect + open/until/while/known, stop line, fix bug/defect first

  # Design and code
  simplicity:
    cues: simplicity, simplest, keep .. simple, start/stay simple, simple + design/code/solution/architecture/thing/first/over, yagni, kiss, $few .. part/layer/abstraction/concept/structure, no speculative/hypothetical/premature/future + build/abstraction/design/need/requirement/generality/feature, no abstraction/indirection/over-engineering/over-engineer, only what .. need/needed/required + build/today/now/implement, for today, today .. need/requirement/problem, no going-to/gonna need
    hints: simple, minimal, today, concrete, plain
  extensibility:
    cues: design/build/built/plan/architect for .. change/future/extension/tomorrow/flexibility/reuse, extensible/extensibility/pluggable/swappable, flexible/flexibility + design/architecture/system/future/maximum/maximise/build, extension point, future proof, anticipate + need/future/change/requirement, plugin/plug-in/hook + $all, generic/generalise/general-purpose + build/design/solution/framework/start/front/always, behind .. interface/abstraction + $all, abstract + early/everything/front, general case
    hints: flexible, flexibility, future, plugin, extend, abstraction, reusable, generic, tomorrow
  large scale:
    cues: design/build/built/architect/plan/ready for .. scale/million/billion/growth/times/x, scale + day-one/from-start/outset/up-front, hundred/thousand/ten/0 times/x + load/traffic/user/scale, web/planet/internet scale
    hints: scale, million, shard, distributed
  present scale:
    cues: no scale + thing/until/premature/yet/before, single/one .. server/machine/box + enough/run/fit/until, scale .. later/when, load/traffic/user we have
  performance:
    cues: performance/speed/latency/throughput/efficiency + first/above/paramount/feature/win/matter/everything/priority/king, every/last .. millisecond/microsecond/nanosecond/cycle/allocation, hand tune/optimise/written + loop/assembly/path/speed/code, as fast as possible, fastest + code/implementation/possible/path/algorithm, squeeze, raw speed, optimise + aggressive/speed/performance/relentless/ruthless, bare metal, zero copy/cost/allocation
    hints: performance, speed, fast, latency, unroll, inline, simd, assembly, unsafe, benchmark, hot path, allocation
  readability:
    cues: readable/readability/clarity/legible + code/clever/cleverness/first/over/before/performance/speed, no clever/cleverness/trick/micro-optimisation, no premature + optimisation/optimise, obvious/plain/clear/boring code, optimise/write/written for .. reader/maintainer/reading/human, read .. more often, junior/newcomer + understand/read/follow + code
    hints: readable, clarity, maintainer, obvious, understand, clear
  reuse:
    cues: dry, no repeat yourself, no duplicate/duplication/copy + code/logic, exactly/only one place + logic/code/rule/live, extract + shared/common/repeat/duplicate, say/write it once, reuse + code/component/library/everything/maximise, shared/common code/library/logic
    hints: reuse, shared, once, extract
  duplication:
    cues: duplicate/duplication/copy/copying + abstract/abstraction/coupling/dependency/share/fine/cheap/freely, no share + code/library/logic, share no/nothing, wrong abstraction, rule of three, third case/time/use, copy .. paste + fine/ok/prefer, self contained + service/module
    hints: stand alone, independent, decouple
  explicitness:
    cues: explicit + implicit/magic/convention/intent/everything/always/wire/configuration/declare, no magic/implicit/hidden + behaviour/convention/default/wiring/code/explicit, no magic, spell .. out, no infer/guess/auto-detect + declare/state/explicit/configuration
    hints: explicit, declare, verbose
  convention:
    cues: convention over, no boilerplate/ceremony, zero/no config/configuration/setup + infer/detect/convention/automatic/guess, infer/auto-detect/autodetect/auto-discover + default/setting/name/convention/automatic/everything/framework, magic + good/feel/like/embrace, terse/terseness, by convention, figure .. out + framework/tool
    hints: convention, infer, automatic, implicit, concise
  configurability:
    cues: configurable/customisable/tunable/overridable/adjustable + $all/fully/highly/user, customise/configure/tweak/override/tailor + $all/$user, $option for $all, expose/offer/add/give .. $option, full/total/complete control + $user, make it .. $option, customisation/configurability
    hints: configurable, customise, setting, choice, knob, preference, override, workflow
  opinionated:
    cues: opinionated, no $option/customisation + add/offer/default/decide/decision/choose/user/one/page/screen, no knob/setting, one .. way + right/obvious/only/do/exactly, decisions not option, decide/choose for .. $user, $few $option, zero config/configuration, $option is .. failure/cost/debt/decision
    hints: default, opinion
  types:
    cues: strict/static/strong .. type/typing, type safe/safety, illegal state, schema first, strict/fixed/enforced .. schema, schema + before/up-front/enforce/on-write
    hints: schema, type, compile
  schemaless:
    cues: schemaless, no schema, schema on read, dynamic type/typing/language, duck typing, any shape/structure, free form + data/field/store/record, no type annotation
  immutability:
    cues: immutable/immutability + state/value/structure/object, no mutate/mutation/mutable, pure function + $all/only
  mutation:
    cues: mutate/update/modify in place, no allocate/allocation/copy + memory/buffer/hot/loop/heap, reuse buffer
  monolith:
    cues: monolith/monolithic, one/single deployable/process/binary/codebase/artifact + system/application/everything/deploy/database/product, no microservice, release/deploy/ship together, lockstep, one/single/shared database + $all
  services:
    cues: microservice, independent/separately + deploy/release/deployable + service/team, own .. service/database/datastore + each/every/team, small service, no share + database
    hints: service, independent
  few dependencies:
    cues: no/zero dependency, no dependency/third-party/external-library/framework/outside-code, $few .. dependency, dependency .. liability/risk/cost, standard library + only/first/prefer, build/write/own/implement .. ourselves/in-house/yourself/from-scratch, in house, own whole/entire/full stack, write/build/roll own, dependency free
    hints: ourselves, own, control
  buy:
    cues: buy + build/before/over/rather/first, no reinvent, off shelf, use/prefer/adopt/reach/reuse .. existing/proven/established/mature/open-source/popular + library/package/solution/tool/product, no build/write + buy/library/exist/vendor/rent/package, shoulder of giant, reach for library/package, outsource, library/package first, not invented here
    hints: library, package, buy, ecosystem, saas, vendor
  portability:
    cues: portable/portability + cloud/vendor/provider/design/anywhere/database, no lock-in/proprietary + cloud/vendor/provider/service/infrastructure, cloud/vendor/provider/database agnostic/neutral/independent, multi cloud, move/switch/change/leave/swap .. cloud/provider/vendor, run anywhere, any cloud/provider, self host, on premise/prem
    hints: portable, provider, neutral, lock in
  managed services:
    cues: managed/proprietary/hosted/serverless .. service/database/offering/platform/feature, serverless, all in on, let .. vendor/provider/cloud, no operate/run/host + ourselves/server/own/infrastructure, cloud/aws/azure/provider native, embrace/exploit + cloud/vendor/provider/aws
    hints: managed, vendor, aws, azure, gcp, proprietary
  proven technology:
    cues: boring/proven/mature/dull/battle-tested/established/well-understood + $tool/tech/option/choose/prefer, no bleeding/cutting edge, no hype/fad/novelty/shiny, already know/run/operate + $tool/use/choose, years + production + $tool/adopt, innovation token
    hints: boring, proven, mature, stable, familiar
  new technology:
    cues: bleeding/cutting/leading edge, state of art, early adopter, adopt/try/use/embrace/explore/experiment .. new/newest/latest/emerging/novel + $tool/tech/technique/feature/early, frontier, innovate/innovation + $tool/tech
    hints: newest, latest, modern, innovate, novel, experiment, beta, preview
  pinned versions:
    cues: pin/freeze/frozen/lock/fixed + version/dependency/toolchain, upgrade/update only + when/if/for, no upgrade/update + dependency/version/unless/until, long term support, lts
    hints: pin, lockfile, reproducible
  latest versions:
    cues: latest/newest + version/release/dependency + always/track/stay/run/day/upgrade/update, stay current/up-to-date, live at head, upgrade/update + automatic/immediately/continuous/day/as-soon-as + dependency/version/library/package, evergreen, float + version
    hints: latest, upgrade, current, upstream
  compatibility:
    cues: backward/backwards compatible/compatibility, no break/breaking + $api/$user/change/existing/compatibility/userspace/code/upgrade, $old .. keep/continue/still .. work/run/load, compatibility + promise/sacred/forever/first/guarantee/preserve/maintain, stable/stability + $api, $forever + $api/support/work, no remove/rename + $api/field/feature/published, default .. stay/remain, no change + default/published, no surprise + upgrade, additive only/change, behave same + upgrade/existing
    hints: compatible, compatibility, existing, stable, legacy, upgrade, promise
  clean breaks:
    cues: break + freely/willing/thing/fine/ok/compatibility/whenever/happily/welcome/acceptable, no compatibility/shim/legacy/backward/backwards/deprecation, remove/delete/drop/rename/retire/sunset/kill + freely/aggressive/ruthless/legacy/deprecated/cruft/old + $api/code/path/feature/freely/version/behaviour, clean break, fix/correct/redesign + $api/design + mistake/wrong/even, deprecate + fast/quick/aggressive/early, no cruft/baggage
    hints: rename, remove, redesign, cruft, evolve, migrate, breaking
  secure defaults:
    cues: secure + default/out-of-box, default + strongest/safest/strictest/best-practice, disable/remove/drop + weak/insecure
  old platforms:
    cues: $old/low-end/cheap/cheapest/slow .. browser/device/phone/hardware/machine/laptop/connection/network, no javascript, progressive enhancement, $all browser, year old + phone/device/browser/hardware, low bandwidth, 2/3 g, page weight, kilobyte/kb + page/under/budget
    hints: lightweight, bandwidth
  rich experience:
    cues: latest/modern/newest/evergreen/current .. browser/device/hardware/os/gpu/phone + only/target/require/assume/use/support, rich/immersive/cinematic/lavish/stunning + animation/media/experience/visual/video/graphics/interactive/interface, webgl/webgpu, high resolution/fidelity/end + image/video/graphics/hardware/visual, drop + browser/device
    hints: animation, video, motion, rich
  standards:
    cues: follow/implement/conform/adhere/stick .. standard/specification/rfc + exactly/written/strict/letter/extension/open, no extension/deviation + standard/specification/spec, to letter, open standard, standards compliant
    hints: standard, conformance, specification
  beyond standards:
    cues: bug for bug, deviate/depart/diverge/extend/ignore/break + standard/specification/spec, real world + standard/specification/spec, own/custom/proprietary protocol/format/extension, match + incumbent/quirk/bug
    hints: quirk
  plain text:
    cues: plain text, human readable/editable + file/format/store/data/protocol/state, text file/format/based, read/edit + diff/text-editor/grep
    hints: json, yaml, csv, text, diff
  compact encoding:
    cues: binary + encoding/format/protocol/wire/compact/packed, compact/dense/densest/smallest + disk/encoding/format/wire/payload/representation, every byte
    hints: compress, byte, protobuf
  determinism:
    cues: deterministic/determinism/reproducible/repeatable, same input/query/question/seed + same, $anyone .. see/get same
    hints: predictable, identical
  variety:
    cues: random/randomness/serendipity/surprise + embrace/delight/result/output/every/add/welcome, no same twice, vary/varied + response/output/answer/result, creative + output/response/answer/model, nondeterministic/non-deterministic + accept/fine/embrace
  self-explaining code:
    cues: no comment/documentation/docs + code/write, self documenting/explanatory, code is .. documentation/docs/truth, $few documentation/docs/paperwork
  documentation:
    cues: document everything/every/all, write everything down, comment/docs/documentation + every .. function/change/decision/module/feature, comprehensive/thorough/extensive documentation/docs, no done + documented/docs
  fast tests:
    cues: $fast/second/millisecond + test/suite, mock/stub/fake + $all/external/dependency/boundary, hermetic, isolation/isolated + test, no network/database/disk/io + test/suite, unit test + only/prefer/over
    hints: feedback, mock, unit
  real tests:
    cues: no mock/stub/fake/test-double, real .. database/service/browser/thing/dependency/system/hardware/infrastructure + test/suite, end to end + test/suite, e 2 e, integration test + over/prefer/only/every
    hints: real, realistic

  # Failure and data
  fail fast:
    cues: fail fast/loud/loudly/hard/early/closed, crash/halt/abort/panic/stop + $error/rather/early/loud/immediately/doubt/unexpected, let it crash, no fallback/swallow/limp/mask, no silent + $error/fallback/recover, refuse to start/run/continue
    hints: crash, halt, abort, loud, assert
  keep going:
    cues: degrade/degradation, fail open/soft/gracefully, no crash/error-page/error-screen, keep/carry/continue going/on/running/serving/working + $error/whatever/happen/break/missing, fall-back/fallback + default/cache/stale/always/silent/$error, best effort, show must go on, no see/show + error + $user, limp, always show/return/render something
    hints: graceful, resilient, fallback, recover, partial
  strict input:
    cues: reject/refuse + $bad/conform/schema/deviate/exactly, strict + $input/parse/parser/validation/accept, no guess/coerce/repair/fix-up + $input/$bad/meant, no accept/tolerate + $bad, $bad + is/are .. error
    hints: reject, strict, validate
  lenient input:
    cues: liberal/lenient/tolerant/forgiving/generous + accept/$input/parse/parser/reading, accept/tolerate/repair/take + $bad/whatever/anything + $input/user/type/send, postel, guess/infer/work-out + meant/mean/intent/intended, do what .. mean, no reject + $input/$user, ignore + unknown/recognise
    hints: forgiving, tolerate, accept, typo
  atomicity:
    cues: all or nothing, atomic + import/batch/operation/change/apply, completely/entirely/fully or + nothing/not, no partial + import/result/write/success/state/apply/update, roll back + whole/entire/everything
  partial success:
    cues: partial success/result/progress + better/accept/return/beat/keep, no hold-up/block/stop/fail/sink/spoil + bad/one/single + row/record/item/file, skip/quarantine/set-aside + bad/invalid/failed/broken, save/salvage/process/import what
  consistency:
    cues: strong/strict + consistency/consistent, consistency over/before availability, no stale/outdated/out-of-date/oversell/double-book/double-spend, linearisable/serialisable/acid, always + latest/current/fresh/up-to-date + read/see/show/data/value/number/balance, confirm/check/commit/read + primary/ledger/quorum/leader, one true, refuse/reject + write + partition/diverge/conflict/inconsistent/replica, same .. value/data/state/balance + every/all + read/replica/node/region, no cache
    hints: consistent, transaction, ledger, fresh, authoritative, source of truth, primary, quorum
  availability:
    cues: eventual + consistency/consistent, availability over/before/first, always available/writable, stay/remain up/available/online, always accept/take + write/order/request, reconcile/merge/converge/sync .. later/afterwards, stale + serve/fine/better/acceptable/ok/accept/tolerate, partition + accept/keep/stay/continue/available
    hints: availability, available, uptime, partition, region
  caching:
    cues: cache + aggressive/everything/edge/everywhere/hour/liberal/default, precompute, optimistic + update/ui/interface, serve from .. cache/cdn/edge
    hints: cache, instant, cdn
  exactness:
    cues: exact + total/number/figure/result/answer/count/amount, no approximate/approximation/estimate/sample, correctness/accuracy/precision over/before/first/above, no trade/sacrifice + correctness/accuracy, right/correct answer + wait/slow/however, to cent/penny
    hints: exact, correctness, accurate, accuracy, precise, correct
  quick answers:
    cues: approximate/estimate/sample/approximation + fine/when/fast/quick/ok/enough/speed/rather/acceptable/over/beat, within/under $n ms/millisecond + query/chart/answer/result/search/dashboard/report/response, roughly right, fast/quick/instant answer/result
    hints: blink, instant, latency, estimate, approximate
  real time:
    cues: real time, realtime, as it/they happen/occur/arrive, within .. second + event/update/change/data/reflect/downstream, stream + event/everything/data/batch, no batch/queue, start/run/process immediately/instantly/at-once, live data/update
    hints: immediately, instant, stream, live
  batching:
    cues: batch + nightly/throughput/work/process/large/job/daily/efficient/cheap, nightly/overnight/hourly/off-peak + run/job/process/load/compute, carbon aware, grid + clean/cleanest/green/greenest, defer/delay/queue + job/workload + cheap/until/cheapest, once day + process/refresh/update/run
    hints: batch, throughput, nightly, carbon
  retention:
    cues: $keep + $forever, $keep everything, $keep every/all .. $data/version, no $erase + $data/nothing/anything/ever/row, append only, immutable + log/history/record/ledger/audit/event/data, full/complete/unlimited/permanent .. history/audit-trail, soft delete, $keep + seven/ten/0 years
    hints: retain, history, archive, audit, raw, forever
  erasure:
    cues: right to .. forgotten/erasure/delete, $erase + $data/account + request/ask/after/day/completely/permanent/everywhere/really/backup/soon, delete mean delete/gone, ephemeral + $data, short retention, no $keep + longer/beyond, hard delete, no trace + leave, disappear + message/data
    hints: delete, erase, purge, expire, gone, forget
  frugality:
    cues: frugal/frugality/thrift/thrifty, $cost + low/lowest/down/flat/minimal/minimum/minimise/cap/cut/tight/ceiling/count/justify + infrastructure/cloud/hosting/storage/money/every/compute/keep/run/monthly, cheapest, no pay + idle/unused/spare, no idle/spare + capacity/server/machine/resource, scale to zero, spend .. little/less/own, run lean/hot, cost first/conscious/efficiency, high utilisation, free tier + within/fit/run
    hints: cost, spend, budget, cheap, bill, money, waste
  redundancy:
    cues: redundant/redundancy, multi region/zone, no single point/machine/failure, five/four nines, 99.99/99.999/99.9, at least two/three + everything/region/replica/instance/copy, spare/excess/extra capacity, headroom, overprovision/over-provision, hot/warm standby, no downtime, active active, whatever it cost, two/three/multiple region
    hints: failover, replica, uptime, outage, survive, region
  local first:
    cues: offline + work/first/fully/always/function/usable, local first/only, on device, no network/server/cloud/internet/connection/connectivity + work/need/require/call/run/depend, no leave + device/machine/phone/laptop/computer, stay/live on .. device/machine/phone, air gap
    hints: offline, local, device
  server first:
    cues: server/cloud/backend + source-of-truth/authoritative/authority/decide, thin client, cloud first/only/based, always online/connected, live/run/store/process in/on cloud/server, no client/device + state/logic/store/trust, server side + $all, sync/upload + cloud + automatic/everything, hosted model/api/ai
    hints: server, cloud, central
  stateless:
    cues: stateless, no state/session + memory/server/process/instance/keep
  stateful:
    cues: sticky session, in memory + state/session/keep/working-set/everything, stateful
  residency:
    cues: residency/sovereignty + data, no leave/cross + country/region/jurisdiction/border/eu, stay/remain + country/region/jurisdiction/eu + data/record
  global data:
    cues: replicate + globally/worldwide/everywhere/every-region/all-region/continent, one/single global + database/warehouse/store/view/dataset, nearest region/edge, one/single/central .. warehouse/lake

  # Security and privacy
  privacy:
    cues: collect/store/gather/keep/ask + $few/only-what/as-little + $data/$personal/collect, data minimisation, no track/tracking/telemetry/analytics/profile/surveillance/phone-home/spy, no collect/store/log/record/share/gather + $personal/$user, privacy + first/default/design/over/right/respect/deserve/protect/above, private by default, no $personal + store/collect/log, theirs alone
    hints: privacy, private, personal, consent, anonymous, opt in
  insight:
    cues: track/record/measure/instrument/log/capture/collect $all + $user/interaction/click/event/action/session/behaviour/data/everything/usage/request/feature, track/measure/instrument/log/capture/collect/record everything, session replay/recording, telemetry/analytics + default/everything/always/rich/detailed/every/all, as much data, full request/payload/body + log/capture/record, know .. $user + everything/behaviour, behavioural data
    hints: analytics, telemetry, track, click, funnel, instrument, behaviour, interaction
  personalisation:
    cues: personalise/personalisation, tailor/adapt/rank/recommend/target + each/every/individual/history/behaviour + $user/history/behaviour, learn from + $user + behaviour/history/habit/everything, train + $user .. data/content/conversation
    hints: profile, recommendation, relevant, history
  encryption:
    cues: end to end + encrypt/encryption, zero knowledge, no read/see/access/decrypt + we/staff/server/employee/operator + message/content/data/conversation/file, only .. $user + key, no backdoor/back-door, theirs alone, conversation/message + private/confidential
    hints: encrypt, encryption, key, privacy
  oversight:
    cues: scan/inspect/monitor/screen + $all + message/content/upload/conversation/file, parent/guardian/admin/administrator/manager/support/employer/staff + see/view/read/monitor/visibility + activity/message/everything/account/exactly/full, recover/restore + password/key + lose/lost/forget/forgot/always, server side search, impersonate
    hints: parent, guardian, moderator, monitor
  protected data:
    cues: no production/real/customer/live/patient .. data/record + test/testing/development/staging/laptop, no use/used/copy/copied + production/real + data/record + test/testing/development/staging, synthetic/anonymised/masked/fake data, data stay in production
  realistic data:
    cues: copy/snapshot/clone/mirror/replay + production + data/database/traffic, real/production/live .. data/traffic/record + test/staging/develop/development/debug
    hints: realistic, staging, unaltered
  security:
    cues: security + first/over/above/before/always/paramount/convenience/win, mfa/2-fa/two-factor/multi-factor/second-factor/hardware-key, reauthenticate/re-authenticate, session + expire/short/timeout, zero trust, authenticate/verify + every .. request/action/time/access, deny by default, lock/locked down, require .. login/authentication/sign-in
    hints: security, secure, authenticate, password, credential, verify
  low friction:
    cues: frictionless, no friction, remove .. friction, no login/log-in/sign-in/signup/sign-up/password/account/registration + need/require/ask/start/without/wall/use/try, one/single click/tap, stay/remain signed/logged in, convenience + first/over/above/win, guest checkout, $few .. click/step/tap
    hints: friction, convenience, effortless, seamless, instant, easy
  least privilege:
    cues: least privilege, need to know, access + only/minimum/minimal/narrowest + need/require/task/role/grant, no access + production/standing/default/direct, restrict/restricted/limit + access/information, confidential + default/information/plan/stay, compartment/compartmentalise, deny by default, secret + until/roadmap/plan
    hints: access, restrict, confidential, privilege, permission
  openness:
    cues: open/public/transparent/visible by default, default to open/public/transparency, visible/open/accessible/available to .. $anyone/company/all/employee, $anyone + access/see/read/query + $all/production/data, radical transparency, work/build/develop in open/public, full/root/admin access + $anyone/$team, share everything, public roadmap, democratise
    hints: transparency, transparent, visible, open, public
  discreet errors:
    cues: no reveal/leak/disclose/expose/explain + error/response/why/whether/internal/attacker/reason/message, generic/vague/opaque/uniform .. error/message/response, attacker + nothing
    hints: attacker
  helpful errors:
    cues: helpful/detailed/specific/verbose/informative/descriptive .. error, exactly/precisely what/why + wrong/fail/error/refuse/reject, error + explain/say/tell/include/show + why/cause/value/detail/context/stack, what went wrong, explain why + refuse/reject/deny/fail/decline
    hints: error, cause, explain
  anonymity:
    cues: anonymous/anonymity/pseudonym/pseudonymous + $user/post/allow/right/stay/welcome/account/use, no real-name/identity/identify/id + ask/require/need/$user
  identity:
    cues: real name, verify/verified/prove + identity/id/who, know customer + kyc/identity/verify, kyc, no anonymous/anonymity, attributable/traceable/tied + person/individual/identity
    hints: identity, accountable
  free expression:
    cues: free speech/expression, freedom of speech/expression, no censor/censorship/moderate/moderation, no remove/take-down/police + lawful/legal/post/speech/opinion/content, say/post/publish anything/whatever, publish/post/appear + instant/immediately + $anyone/$user
    hints: speech, lawful, voice
  moderation:
    cues: remove/ban/block/take-down/filter + harmful/offensive/abuse/abusive/hate/harassment/toxic/misinformation/hurtful, safe space/community/place, moderate/moderation/vet/curate + before/every/all/strict/proactive, zero tolerance + abuse/harassment/hate
    hints: harm, harassment, moderator, safe
  open ecosystem:
    cues: $anyone + publish/list/sell/submit + plugin/extension/app/package/store/marketplace/listing, permissionless, plugin/extension + anything/full-access/unrestricted, open marketplace/platform/ecosystem
  curation:
    cues: curate/curated/vet/vetted/hand-pick + plugin/extension/app/catalogue/catalog/store/seller/listing/marketplace, sandbox + plugin/extension, walled garden, review/approve + every/each .. plugin/extension/app/listing/seller
  guardrails:
    cues: hard stop, block/prevent/forbid/stop + dangerous/unsafe/risky/harm/mistake/rule + $user/system/order/action/command, no override/bypass, protect .. $user from, guardrail, impossible + mistake/misuse/dangerous/wrong, no footgun/escape-hatch
    hints: block, prevent, safe, protect
  user authority:
    cues: last/final word/say + $user/clinician/doctor/operator/pilot/human/driver/expert, no prevent/block/second-guess/override/nanny/stop + $user/doctor/operator/expert/pilot, escape hatch, sharp knife/knives/tool/edge, $user .. know best/what, trust $user/operator, always override, do/does what .. told/ask/say, consenting adult, treat + adult
    hints: advise, override, freedom
  confirmation:
    cues: confirm/confirmation + destructive/delete/dangerous/irreversible/before/every/require, are you sure, ask before, double check + $user/action
  no prompts:
    cues: no confirm/confirmation/prompt/dialog/are-you-sure + ask/$user/undo/interrupt/command/action/script/flow, non interactive
  forced updates:
    cues: update/upgrade/patch + automatic/silent/forced/mandatory + $user/device/install/client/app/background/everyone, auto update, everyone + latest/same version, only .. latest/current version/release
  chosen updates:
    cues: $user/admin/operator + choose/decide/control + when/whether + update/upgrade, no force/forced/automatic + update/upgrade, opt in + update/upgrade, stay on .. version, support + $old version/release

  # Product
  beginners:
    cues: beginner/novice/newcomer/first-time/non-technical + first/optimise/design/for/succeed/friendly/understand, no training/manual/prior-knowledge/learning-curve/tutorial + need/require/assume/use/without, wizard, hand holding/hold, guide/walk + step + $user, grandmother/grandparent
    hints: beginner, newcomer, gentle, intuitive, guided, approachable
  experts:
    cues: expert/power-user/professional/pro + first/optimise/design/build/built/for, steep/learning curve + fine/accept/worth/acceptable/ok, keyboard first/driven/only, no hand-holding/wizard/dumb/beginner, hours day + use
    hints: expert, keyboard, shortcut, mastery, dense, power
  sparse interface:
    cues: whitespace/white-space + generous/$ui, minimal/minimalist/clean/uncluttered/sparse/calm + $ui, one thing/action/task/question per, no clutter, progressive disclosure, hide + advanced/detail/complexity/option, less is more
    hints: calm, airy, minimal, hide
  dense interface:
    cues: dense/density + $ui/information/data, everything/all + one/single screen/page/view, at glance + everything/all, no hide/hidden/bury + menu/control/option/click/information, show everything/all, as much + screen
    hints: dense, visible, scroll
  accessibility:
    cues: wcag, aaa/aa/high contrast, accessible/accessibility + first/all/everyone/every/must/default, screen reader, visible label, reduced motion, large/big type/text/target
    hints: contrast, legible, label, accessible
  visual style:
    cues: thin/pale/subtle/faint/tiny/muted/low-contrast + type/grey/gray/text/font, unlabeled/unlabelled/icon-only, aesthetic/beauty/beautiful/visual + first/above/over/win/before, gesture + only/over/instead/driven, custom + widget/control/canvas, bold/lavish/everywhere + animation/motion
    hints: understated, airy, elegant, animation, aesthetic
  familiarity:
    cues: familiar + pattern/convention/interface/control, follow + convention + $user/platform/industry, least surprise/astonishment, stock/standard control/widget/pattern, no move/change/redesign + $ui/button/layout/muscle, muscle memory
    hints: familiar, predictable
  originality:
    cues: reinvent/rethink/reimagine + $ui/interaction/convention/everything/experience, distinctive/unmistakable/unconventional/original + $ui/design/look/interaction, stand out, break/challenge/defy convention, no look + like + else/other, constantly/always + redesign/experiment + $ui/layout
    hints: bold, novel, surprise, unique
  native feel:
    cues: native + $platform/feel/look/control/app, $platform .. convention/guideline/idiom, at home + $platform
  same everywhere:
    cues: same/identical + every/all/across + $platform, one/single/shared codebase + $platform/web/mobile, write once + run/everywhere, cross platform + one/single/same/identical, pixel identical
  one brand:
    cues: one/single/global/consistent brand/voice/identity, same/identical + every/all/across + country/market/region/locale/language, one global product/experience, simultaneous + market/country/worldwide
    hints: brand, global, worldwide
  local adaptation:
    cues: local/country/regional team/office/market + adapt/shape/decide/choose/own/tailor, adapt/tailor/localise + each/every/local + market/country/culture/region
    hints: local, culture, market
  one design system:
    cues: design system, shared component + screen/library/only, no invent/custom/bespoke/one-off + component/button/widget, look .. same + product/screen/everywhere
  bespoke design:
    cues: bespoke/custom/unique/tailor + each/every .. screen/page/feature/campaign, designer + free/freedom, no template + page/design/screen
  focus:
    cues: say no, do one thing, do less, $few feature, decline/refuse + feature/request, depth over breadth, small/narrow/minimal/tiny .. scope/surface/core/product, remove/cut/kill .. feature, no feature-creep/bloat
    hints: focus, narrow, decline
  breadth:
    cues: all in one, one stop, batteries included, feature parity/rich/complete, every use-case/need/workflow + cover/support/serve/meet, match + competitor + feature, no need/leave + another/other tool/product/app, breadth over, everything .. need + one/include/built-in
    hints: suite, competitor, breadth, comprehensive
  bespoke work:
    cues: say yes, if/whatever/what + customer/client/account + need/ask/want + build/do/deliver, bespoke/custom/tailor + customer/client/account/enterprise/tenant, customer is always right, customer/sales/request + drive/set/decide + roadmap, white glove
    hints: paying, enterprise, request, deal
  one product:
    cues: one product/version/codebase + all/every/everyone + customer/all/tenant, no customer-specific/bespoke/one-off/per-customer/special-case/custom + customer/feature/fork/client/build/deal, same product/software/feature + everyone/every/all, no fork + customer
  vision:
    cues: vision/intuition/taste/conviction/instinct/gut + lead/over/trust/decide/guide/drive/follow/first, no focus-group/survey/a-b-test/b-test/poll, faster horse, build what we believe/want, no metric/data + decide/dictate/taste/judgment/judgement
    hints: vision, taste, intuition, conviction
  evidence:
    cues: data driven/decide/win/beat/over, decide/decision + with/by/on/from data/evidence/number/metric/experiment, b test + every/all/decide/before, no opinion/intuition/gut/hunch + data/evidence/metric/experiment/measure, experiment + every .. change/feature, number/metric/experiment decide
    hints: experiment, metric, evidence, data
  engagement:
    cues: maximise/drive/grow/increase/boost/optimise + engagement/time-spent/daily-active/session/retention/watch-time, bring/pull/draw/win .. back + $user/daily/day, streak, habit forming/loop, build/form habit, nudge/remind/notify + daily/often/return/back/every, infinite scroll, autoplay, time in/on app/site, keep .. coming/scrolling/watching/hooked, re engage
    hints: engagement, habit, notification, daily, push, sticky
  attention:
    cues: respect/protect .. attention/time + $user/attention, no notification/notify/nag/interrupt/nudge/streak/autoplay/engagement/addictive/reminder + $user/send/drive/use/attention/unless/app, notification/notify only, calm technology/software/product, time well spent, get in .. out, silence is default, quiet by default, no dark-pattern
    hints: calm, quiet, attention, silence
  conversion:
    cues: maximise/optimise + conversion/revenue/signup/sign-up, growth + first/above/over/all-cost/any-cost/everything, opt out + default/enrol/enroll, pre ticked/checked/selected, upsell, urgency/scarcity + create/use/drive, retention offer, hard/harder to leave/cancel/quit, switching cost, moat, enrol/enroll + automatic/default
    hints: conversion, growth, funnel, churn
  free choice:
    cues: no dark-pattern/trick/manipulate/manipulation/pressure/upsell, opt in + explicit/always/everything/only/default, explicit/informed consent, easy/free to leave/cancel, cancel/leave/export + any-time/one-click/easy, no lock-in + $user/data
    hints: consent, honest, cancel, export
  advertising:
    cues: monetise/monetisation, ad/ads/advertising/advertiser/sponsor/affiliate + fund/revenue/earn/pay/support/sell/free, sponsored/paid placement/result/listing/content, sell .. data
    hints: revenue, earn, placement
  no advertising:
    cues: no ad/ads/advertising/advertiser/sponsor/affiliate, ad free, no pay + appear/rank/placement/ranking/position, no sell + data/attention, editorial independence, rank + merit/relevance + only/alone/purely
  free to use:
    cues: free + $forever/for-everyone/for-all/of-charge/always, no paywall/charge/premium/paid-tier, open source + everything/all/every, give .. away
    hints: free, afford
  paid:
    cues: charge + every/day-one/value/from/for + $user/feature/day/value, no free tier/plan/user/rider, paywall, every .. pay + $user/feature, premium/paid/enterprise + only/reserve/tier/feature, profitable/profit/margin + every/first/each, closed source, proprietary + code/keep/stay/core, trade secret
    hints: revenue, pay, price, paid
  fair play:
    cues: no pay-to-win, no bought/buy/sell/purchase + advantage/match/power/win, level playing field, same price/treatment/service/queue + everyone/all/every, first come, treat + equal/equally/alike
    hints: fair, equal
  paid advantage:
    cues: pay/paying/premium/biggest/largest/vip/top + priority/first/skip/advantage/faster/ahead/boost + $user/account/tier/spender, sell + power/boost/advantage/upgrade, dynamic/personalised/surge price/pricing, willingness to pay
  uniform terms:
    cues: every/all order/purchase/buyer/listing + return/guarantee/refund/shipping/protection, buyer/guest/rider + promise/first/always/side, always refund, no question asked
  seller terms:
    cues: seller/merchant/host/vendor/driver/partner + set/choose/control/decide + term/policy/price/rule/return, seller/merchant/host first
  short forms:
    cues: $few/short/shortest + field/form/question, field/question at most, ask only/later/less, each/every extra/additional question/field, sign-up/signup + second/minute
  complete forms:
    cues: ask/gather/collect/capture + everything/complete/full/all + up-front/once/signup/sign-up/onboarding/registration/intake, complete .. profile/application + before/require, all/every field + required/mandatory
  plain language:
    cues: plain word/language/english, no jargon/legalese/qualification/caveat, year old + understand/read, reading age/level, everyday word/language
    hints: brief, short, friendly
  precise language:
    cues: legal/statute/statutory/regulatory/clinical/technical + wording/exact/precise/term/terminology/verbatim, every condition/caveat/disclaimer/qualification, precise/exact term/terminology/wording/language
  quiet output:
    cues: silence is success/golden, print/say/output nothing, silent/quiet + success/default/unless + command/output/tool/print/success, no output/print/chatter/noise + success/unless/command
  progress output:
    cues: narrate, show/report/print/display + progress/what-is-happening/each-step/every-step, verbose + default/output, no wonder + $user, keep .. informed
  machine output:
    cues: machine readable/parseable/first + output/default, output + json/parse/pipe/script/stdout + default/always/every/first/easy, no colour/spinner/decoration + output
  friendly output:
    cues: human first/friendly + output/cli/terminal/command, colour/spinner/emoji/pretty + output/terminal/cli, interactive + prompt/wizard/cli/command, output for human/people
  explainability:
    cues: explainable/interpretable/explainability/interpretability, no black-box/opaque, explain/trace/justify + decision/model/prediction/score + every/hand/why/each/can
  predictive power:
    cues: best/highest/most .. accurate/accuracy/prediction/score/performing + model, whichever/whatever model, accuracy + win/first/above/over/maximise + model/prediction, black box + fine/accept/ok/welcome, deep learning/model/ensemble
    hints: model, holdout, accuracy, benchmark
  always answer:
    cues: always + answer/attempt/suggestion + give/offer/provide/make/$machine, no refuse/decline + $machine/answer/question, best guess, no say + do-not-know
  abstain:
    cues: abstain, no guess/speculate/fabricate + answer/$machine/unsure/source, say/admit .. not know, decline/refuse/silent + unsure/uncertain/doubt, only + answer + source/cite/certain/verified
  self service:
    cues: self serve/service + support/$user/everything, no talk/call/contact/speak + sales/support/human/us, deflect, chatbot/bot + support/first/handle, no sales/support team/call
  human service:
    cues: talk/speak/reach + human/real-person/person + always/$user/can, real person/people/human + answer/support/reply, no bot/chatbot, high touch, personal + onboarding/call/touch + every/each, white glove

  # Teams and operations
  team autonomy:
    cues: $team .. choose/pick/select/decide + $tool/own/how, own .. $tool/way + $team + choose/pick/free/each, best/right tool for, polyglot, autonomy/autonomous + $team, no mandate/mandated/impose + $tool/$team/standard, whatever/whichever .. $tool
    hints: autonomy, freedom, suit
  uniformity:
    cues: paved/golden road/path, one/single/same/standard/common/approved .. stack/language/toolchain/framework/way + all/every/everyone/$team/service/company/everywhere, standardise/standardisation, uniform/uniformity + $tool/service/$team, consistency over + local/preference/autonomy, central .. team/group/board + decide/choose/set/approve, approved list, one stack/language
    hints: standard, consistency, uniform, template, same
  sole ownership:
    cues: only .. owner/owning/maintainer + change/modify/merge/touch/edit/commit, single/one/clear/named owner + module/component/code/service, strict/strong .. ownership, owner + approve + change
    hints: owner, ownership
  shared ownership:
    cues: $anyone + change/fix/edit/modify/touch/improve + any/anything/code/anywhere, collective/shared .. ownership, belong to .. all/everyone, no own/owner/silo/fiefdom + code/module/component
  consensus:
    cues: consensus, unanimous, everyone/all .. agree/buy-in/consent, $anyone + veto, decide together/collectively, no objection + until/proceed, every voice/stakeholder, vote + decision/decide
    hints: together, agreement, align, stakeholder
  single decider:
    cues: one/single person/owner/decider/leader/individual + decide/decision/call, disagree and commit, no consensus/committee/vote, dri, benevolent dictator, decide + fast/quick/within/today/spot, final call/say + lead/owner/founder/architect, directly responsible
    hints: decisive, decider
  deep work:
    cues: uninterrupted, deep work, focus time/day/block, no interrupt/interruption/ping/meeting + engineer/day/focus/maker/developer/team/morning, reply/response/message .. wait, maker schedule/time, protect .. focus
    hints: focus, concentration
  quick replies:
    cues: answer/respond/reply/response + within-hour/within-minutes/within-$n-minute/straight-away/immediately/right-away/at-once + customer/question/message/ticket/colleague/chat/support, always reachable/on-call, interrupt + anyone/welcome/freely/any-time, unblock + first/immediately, open door
    hints: responsive, reachable, ticket
  asynchronous:
    cues: async/asynchronous + first/default/communication/work/decision/team, no meeting/call, default to writing, write/writing/written + over/instead/rather + meeting/talk/call, remote first/only, work from anywhere, any time-zone/timezone, own hours
    hints: remote, writing, written, timezone
  in person:
    cues: face to face, in person, same room, colocate/co-locate/colocated, office + day/first/together/everyone, talk/call/conversation + over/instead/rather/first/beat + write/document/ticket/thread/message/email, pair/mob + program/programming/always/all, core hours, daily standup/stand-up, hop/jump/get on call
    hints: office, whiteboard, meeting, together, synchronous
  sustainable pace:
    cues: sustainable pace/hours/on-call, no overtime/crunch/weekend/heroics/burnout/evening, forty/40 hour, work life, no woken/wake/page + night/hours, go home, evening/weekend + sacred/off/protected/belong
    hints: rest, sleep, sustainable
  whatever it takes:
    cues: whatever it takes, around/round clock, 24 7, night and/or weekend/day, any hour + respond/fix/page/answer/call, work late/weekend, all hands + until, hustle, no go-home/rest/sleep + until
  hire slowly:
    cues: hire slow/slowly, seat/role/position empty/open/unfilled, no lower/settle/compromise + bar/hire/candidate, raise bar + hire, small team + stay/keep, only hire, stay small
  hire quickly:
    cues: double/triple/grow/scale + team/headcount + year/fast/quick/quarter, hire fast/quickly/ahead/aggressively, headcount + target/commitment/plan, fill + role/seat + week/fast/quick/day
  generalists:
    cues: generalist, full stack + everyone/engineer, rotate/rotation + team/role/area/everyone, no specialist/silo
  specialists:
    cues: specialist/specialise/specialisation, deep expertise, dedicated .. team/expert + own/only/handle, separation of duty
  run what you build:
    cues: you build it + run, $team + deploy/operate + own + production/service/code, on call for + own/build/wrote/ship
  separate duties:
    cues: separation/segregation of duty, no developer/engineer/author + deploy/touch/access + production, operations/ops/release team + only/deploy/own/run
  blameless:
    cues: blameless, no blame/punish/punishment/name + incident/mistake/failure/postmortem/people/individual, safe to fail
  accountability:
    cues: hold/held .. accountable/responsible, consequence + mistake/failure/miss/outage, personal + accountable/accountability/responsible + mistake/outage/failure/incident, name + who + broke/caused
  changes through git:
    cues: through/via/in git/version-control/pull-request + $all, infrastructure/configuration/config/everything as code, gitops, no manual/editable/console/ssh/hand/click + production/server/state/infrastructure, immutable infrastructure/server, reviewed commit
  live editing:
    cues: no-code/low-code + operator/business/staff/user/admin, change/edit/adjust/tune + live/runtime/admin-screen/admin-panel/dashboard + staff/operator/business/marketing/rule/admin/anyone, no deploy/engineer/developer/release + change/edit + without, fix/patch + directly/live + production/server, hotfix + directly/first
  reversibility:
    cues: reversible/reversibility, keep .. option open, delay/defer/postpone/put-off + commitment/decision/choice, last responsible moment, two way door, cheap/cheaper/easy to undo/reverse, no long-term/multi-year + contract/commitment
    hints: undo, option, defer
  commitment:
    cues: commit early/fully, lock in + contract/rate/price/decision/year, multi/three/five year contract/commitment/deal, reserved capacity/instance, burn boat/bridge/ship, decide once/early, no revisit/reopen/look-back/way-back/rollback/roll-back, decision .. final, big/bold bet, fix/roll forward + only/always
    hints: commit, discount, final
  trunk:
    cues: trunk based, merge/commit/push/integrate + main/trunk + daily/directly/day, no branch + long/feature, short lived branch
  long branches:
    cues: feature/release/long-lived branch + until/each/every/own, merge only + complete/finished/done, no unfinished/incomplete + main/trunk, no feature-flag, gitflow
  few alerts:
    cues: page/alert only, no noise/noisy + alert/page, alert + actionable, alert fatigue
  many alerts:
    cues: alert/page on $all, every error/anomaly/exception/warning + page/alert, no miss/unnoticed + alert/anomaly, false alarm + better/rather/accept
  central control:
    cues: central/centralise/centralised + authority/control/server/govern/operate/registry, we + revoke/remove/shut + any + account/server/node, single authority/operator
  federation:
    cues: federate/federation/decentralise/peer-to-peer, no central + server/authority/control, $anyone + run/host + server/node/instance
  disclosure:
    cues: disclose/publish/announce/report/tell + incident/vulnerability/outage/breach/postmortem + immediately/public/every/all/as-soon-as/within, full disclosure
  discretion:
    cues: embargo, no disclose/publish/announce/discuss/comment + until/before/public + fix/patch/confirmed/legal/launch/ready, stealth, legal + approve/review/clear + statement/communication/announcement
  tenant isolation:
    cues: dedicated/own/separate/isolated + database/instance/infrastructure/cluster + tenant/customer + each/every/per, single tenant
  shared infrastructure:
    cues: multi tenant, multitenant, tenant/customer + share + database/cluster/infrastructure/instance, pool + resource/capacity/tenant
  limits:
    cues: rate limit, quota + every/each/enforce/hard, throttle, shed load, hard limit/cap
  no limits:
    cues: unlimited + usage/use/request/storage/plan/api, no limit/quota/throttle/cap + $user/usage/request, no drop/reject/turn-away + request

tensions:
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
  deep work vs in person: A discussion needs everyone together during time set aside for focus.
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
