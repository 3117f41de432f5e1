const VERBS = `arise arose arisen, bear bore born, beat beat beaten, become became become, begin began begun, bend bent,
  bind bound, bite bit bitten, blow blew blown, break broke broken, breed bred, bring brought, broadcast broadcast,
  build built, buy bought, cast cast, catch caught, choose chose chosen, come came come, cost cost, cut cut, deal dealt,
  dig dug, draw drew drawn, drink drank drunk, drive drove driven, eat ate eaten, fall fell fallen, feed fed, feel felt,
  fight fought, find found, flee fled, fly flew flown, forbid forbade forbidden, forget forgot forgotten,
  freeze froze frozen, get got, give gave given, go went gone, grow grew grown, hang hung, hear heard, hide hid hidden,
  hit hit, hold held, keep kept, know knew known, lay laid, lead led, leave left, lend lent, lose lost, make made,
  mean meant, meet met, overcome overcame overcome, override overrode overridden, oversee oversaw overseen,
  overtake overtook overtaken, overthrow overthrew overthrown, pay paid, put put, quit quit, read read, rebuild rebuilt,
  rewrite rewrote rewritten, ride rode ridden, rise rose risen, run ran run, say said, see saw seen, seek sought,
  sell sold, send sent, set set, shake shook shaken, shoot shot, show showed shown, sing sang sung, sink sank sunk,
  sit sat, slay slew slain, sleep slept, speak spoke spoken, spend spent, spin spun, split split, spread spread,
  stand stood, steal stole stolen, strike struck, swim swam swum, take took taken, teach taught, tell told,
  think thought, throw threw thrown, undergo underwent undergone, understand understood, undertake undertook undertaken,
  uphold upheld, wear wore worn, weave wove woven, win won, withdraw withdrew withdrawn, write wrote written`;

export const IRREGULAR_VERBS = VERBS.split(",").map((entry) => {
  const [base, past, participle = past] = entry.trim().split(" ");
  return { base, past, participle };
});
