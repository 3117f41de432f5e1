/** shapes | subjects > answers | entries. A word in brackets is said in the question, and often left out of the name. */
export const VERB_LISTS = `
transitive, isDoneBy | any > thing thing object | absorb, accelerate, activate, affect, amplify, attract, bind, block, boost,
  break, carry, catalyze, cause, characterize, compress, consume, contain, control, convert, cool, cover, damage, decode,
  define, degrade, deliver, detect, determine, digest, disable, display, disrupt, dissolve, drain, drive, emit, enable,
  encode, encrypt, enforce, enhance, erode, execute, express, extend, feed, filter, generate, govern, handle, heat, hold,
  host, implement, import, increase, indicate, induce, infect, influence, inhibit, invoke, limit, maintain, measure,
  mediate, metabolize, modulate, monitor, neutralize, orbit, override, oxidize, parse, pollinate, power, precede, predict,
  prevent, process, produce, promote, protect, provide, reduce, regulate, relieve, render, repel, represent, require,
  restrict, secrete, serve, stabilize, stimulate, store, supply, support, suppress, surround, sustain, synthesize, target,
  threaten, track, transmit, transport, trigger, use, validate, verify, weaken, wrap, phosphorylate, upregulate, irrigate
transitive | any > thing thing object | accept, access, address, advocate, aggravate, allow, analyze, anchor, apply,
  approximate, assess, assume, automate, avoid, bundle, bypass, calculate, call, celebrate, challenge, check, cite,
  classify, clean, collect, combine, commemorate, complement, comprise, compute, concern, configure, confirm, connect,
  constrain, contradict, cross, cultivate, decrease, denote, depict, deploy, describe, diagnose, discuss, distribute,
  dominate, drink, eat, eliminate, embed, emphasize, emulate, enclose, encourage, entail, evaluate, examine, exceed,
  exclude, exhibit, explain, exploit, explore, export, expose, extract, facilitate, favor, feature, fix, forbid, form,
  generalize, grow, guarantee, harm, harvest, hunt, identify, illustrate, imitate, impair, imply, improve, include,
  inherit, integrate, involve, justify, keep, lack, like, load, lower, manage, map, mention, mine, mitigate,
  modify, need, obey, observe, offer, oppose, optimize, outperform, overlap, overlook, oversee, own, permit, practice,
  prefer, preserve, prohibit, query, raise, read, receive, recognize, recommend, recycle, refine, reflect, release, remove,
  resemble, resist, return, satisfy, scan, seek, sell, share, show, simulate, solve, span, specify, strengthen, study,
  suggest, summarize, symbolize, test, tolerate, touch, transform, undergo, uphold, violate, visualize, wear, worsen, yield
transitive, wasDoneBy | any > thing thing object | abandon, abolish, acquire, adapt, adopt, amend, annex, announce, approve,
  assemble, attack, audit, authorize, ban, besiege, bomb, build, buy, cancel, capture, certify, choose, coin, colonize,
  commission, compile, complete, conceive, conquer, construct, decipher, decorate, demolish, deprecate, destroy, devise,
  donate, draft, draw, endorse, engineer, engrave, establish, excavate, finance, formulate, fund, initiate, inspect,
  introduce, invade, investigate, issue, launch, liberate, license, merge, occupy, order, organize, overthrow, patent,
  pioneer, plan, popularize, print, propose, prove, purchase, ratify, rebuild, reject, renovate, repair, repeal, report,
  restore, review, revise, sculpt, seize, settle, sign, sink, sponsor, steal, submit, supersede, survey, translate, unveil
transitive | person firm > agent | admire, advise, assist, betray, blame, consult, contact, criticize,
  date, defend, employ, envy, fear, follow, hate, help, know, love, meet, pay, praise, respect, thank, trust, visit, beat
transitive, <wasDoneBy | person > person person person team | accuse, appoint, arrest, assassinate, baptize, convict, crown,
  defeat, dismiss, elect, fire, hire, inspire, interview, invite, kidnap, kill, murder, nominate, pardon, portray,
  prosecute, recruit, replace, rescue, select, sue, train, tutor, coach, mentor, supervise, succeed, teach
wasDoneBy | any > agent | arrange, choreograph, curate, dub, film, illustrate, narrate, photograph, present, program, record,
  remix, ship, sing, sell, test, weave, brew, carve, cook, climb, describe, identify, name, observe, solve, formalize, lead
isDoneBy | any > agent | administer, chair, distribute, insure, manage, oversee, own, operate, run, staff, guard, inhabit,
  recommend, accredit, back, head, rule, represent, speak, wear, worship, prescribe, offer, teach, visit, lease, grow
verb | any > thing thing object | depend on, rely on, act on, focus on, feed on, prey on, build on, run on, draw on, insist on,
  comment on, capitalize on, concentrate on, belong to, lead to, refer to, apply to, bind to, connect to, contribute to,
  respond to, convert to, correspond to, adapt to, conform to, point to, link to, map to, relate to, attach to, amount to,
  subscribe to, compile to, listen to, appeal to, adhere to, write to, redirect to, react with, interact with, compete with,
  interfere with, integrate with, comply with, deal with, overlap with, merge with, communicate with, correlate with,
  conflict with, coexist with, pair with, combine with, coincide with, contrast with, begin with, end with, sync with,
  derive from, result from, inherit from, suffer from, benefit from, differ from, stem from, evolve from, arise from,
  read from, protect from, recover from, borrow from, branch from, descend from, result in, specialize in, participate in,
  invest in, believe in, engage in, dissolve in, appear in, excel in, compete in, consist of, dispose of, approve of,
  account for, stand for, search for, call for, code for, qualify for, test for, vote for, campaign for, care for,
  substitute for, turn into, evolve into, develop into, break into, plug into, decay into, feed into, split into,
  protect against, compete against, defend against, fight against, rebel against, serve as, act as, function as,
  pass through, revolve around, orbit around, preside over, rule over, talk about, write about, fall under, break down,
  carry out, take over, set up, give rise to, take part in, make use of, have (an) effect on, play (a) role in, have access to,
  directly regulate, positively regulate, negatively regulate, strongly inhibit, partially block, mainly eat, mostly use
verb | any > thing thing object | raise (the) risk of, reduce (the) risk of, lower (the) chance of, increase (the) rate of,
  decrease (the) level of, block (the) uptake of, promote (the) growth of, control (the) release of, limit (the) use of,
  slow (the) spread of, mark (the) start of, define (the) format of, form (the) basis of, measure (the) size of,
  hold (the) patent for, hold (the) rights to, own (the) license for, set (the) standard for, win (the) title in,
  provide (the) engine for, write (the) music for, design (the) logo for, lay (the) foundation for, pass (a) signal to,
  form (a) bond with, form (a) complex with, share (an) ancestor with, send (a) request to, raise (an) alert on,
  play (a) part in, have (an) impact on, make (a) contribution to, pose (a) threat to, offer (an) alternative to,
  store (a) copy in, keep (a) record of, earn (a) degree in, take (a) course in, take advantage of, keep track of, take care of, form part of, show signs of,
  provide evidence for, provide support for, set (a) limit on, put pressure on, draw power from, take (its) name from,
  receive funding from, send data to, give access to, pay tribute to, make reference to, bear (a) resemblance to,
  share (a) border with, share data with, do business with, hold (a) stake in, own shares in, store data in, have (an) influence on,
  work well with, go well with, compete directly with, react strongly with, depend heavily on, rely mainly on,
  bind tightly to, respond poorly to, differ greatly from, fall back to, date back to, spin off from, break away from,
  team up with, look up to, run out of, grow out of, end up in, feed back into, often accompany, also cause, only accept
pastVerb | any > country country city agent | fight against, play against, lose to, win against, rebel against, ally with,
  sign with, side with, split from, secede from, surrender to, declare war on, make peace with, gain independence from,
  compete against, merge with, trade with, vote against, race against, campaign against, take over from
pastVerb | any > time | first appear, first air, first fly, last erupt, first open, last change, finally close, first run,
  go public, go bankrupt, go extinct, go live, take office, leave office, take effect, enter service, leave service,
  come into effect, come into use, go on sale, go into production, come to power, become independent, become law,
  reach orbit, turn professional, shut down, break up, set sail, make landfall, gain independence, start production
pastVerb | any > year | go public in, go bankrupt in, go extinct in, go live in, take office in, take effect in, enter service in,
  come to power in, become independent in, turn professional in, shut down in, break up in, start production in,
  first appear in, first fly in, make (its) debut in, win (the) title in, reach (the) final in, join (the) league in
pastVerb | any > date | go live on, go on sale on, take office on, take effect on, set sail on, first air on, reach orbit on
pastVerb | any > event | flourish during, emerge during, collapse during, serve during, rule during, vanish during, live during
pastVerb | person firm country > agent country | sign (a) treaty with, sign (a) contract with, form (an) alliance with,
  sell (a) stake to, buy (the) rights from, write (a) letter to, dedicate (a) book to, lose (the) final to, win (the) case against,
  file (a) lawsuit against, share (a) prize with, record (a) duet with, reach (a) deal with, hand (the) crown to,
  license (the) design to, inherit (the) throne from, receive (a) grant from, wage war against, borrow money from
pastVerb | any > spot region site | flee to, retreat to, sail to, return to, escape to, march to, escape from, withdraw from
verb | person firm > agent | work with, collaborate with, negotiate with, correspond with, agree with, argue with,
  partner with, train with, perform with, speak to, answer to, sell to, lend to, buy from, learn from, study under,
  serve under, side with, consult with, look after, live with, testify against, trade with, outsource to
verb | any > spot spot spot idea | operate in, grow in, occur in, breed in, nest in, originate in, thrive in, reside in, meet in,
  train in, perform in, teach in, sit in, stand in, winter in, spawn in, practice in, start in, end in, stop at,
  dock at, terminate at, teach at, lecture at, stay at, come from, originate from, depart from, import from, migrate from,
  sail from, broadcast from, rise in, sell in, manufacture in, serve in
verb | any > country city | export to, fly to, ship to, migrate to, travel to, spread to, expand into, run through, border on
pastVerb | any > time time spot | arrive in, begin in, collapse in, crash in, debut in, emerge in, erupt in, fall in, land in,
  retire in, settle in, sink in, appear in, vanish in, flourish in, peak in, premiere in, resign in, surrender in, return in
pastVerb | any > date | begin on, expire on, arrive on, erupt on, land on, premiere on, resign on, air on, close on, occur on
pastVerb | any > time | begin, collapse, debut, erupt, retire, expire, premiere, resign, arrive, emerge, graduate, vanish
verb | any > money quantity | earn, charge, spend, generate, consume, hold, produce, raise, owe, lose, emit, store, gross
verb | any > count | employ, seat, enroll, accommodate, score, sell
verbObject | any > thing | use license, use protocol, use technology, use method, use material, use language, use engine,
  support format, support platform, support feature, require skill, require tool, require permission, contain ingredient,
  contain element, contain allergen, produce product, produce hormone, treat condition, treat disease, cause symptom,
  cause disease, target protein, target market, encode protein, inhibit enzyme, activate receptor, express gene,
  offer service, offer course, provide service, implement interface, implement standard, extend class, import module,
  call function, throw exception, return type, expose port, emit event, accept currency, follow rule, cover topic,
  teach subject, study subject, take course, hold title, hold degree, win title, win medal, sell product, own asset,
  serve dish, serve market, eat food, grow crop, export commodity, measure quantity, solve problem, apply technique,
  cite paper, mention entity, depict scene, host event, attend event, sponsor event, operate route, drive car, wear brand,
  visit city, manage project, lead team, publish journal, affect organ, infect host, regulate process, violate law,
  run on platform, belong to category, belong to family, work on project, work in department, depend on package,
  compete in league, participate in event, bind to receptor, lead to outcome, apply to sector, live in habitat
`;
