/** shapes | subjects > answers | entries */
export const STATE_LISTS = `
is | any > thing thing object | associated with, compatible with, incompatible with, affiliated with, consistent with,
  equipped with, combined with, correlated with, bundled with, integrated with, synonymous with, paired with, filled with,
  coated with, served with, treated with, diagnosed with, infected with, compliant with, aligned with, concerned with,
  confused with, mixed with, familiar with, interoperable with, contraindicated with, flavored with, comparable to,
  related to, similar to, connected to, linked to, attached to, adjacent to, equivalent to, equal to, resistant to,
  sensitive to, allergic to, immune to, toxic to, vulnerable to, susceptible to, essential to, dedicated to, devoted to,
  exposed to, opposed to, subject to, relevant to, applicable to, assigned to, bound to, parallel to, proportional to,
  limited to, addicted to, committed to, harmful to, identical to, analogous to, mapped to, converted to, close to,
  used for, responsible for, suitable for, required for, needed for, eligible for, approved for, prescribed for,
  indicated for, optimized for, intended for, designed for, recommended for, famous for, notable for, essential for,
  available for, good for, necessary for, liable for, reserved for, certified for, based on, dependent on, focused on,
  built on, hosted on, installed on, available on, listed on, mounted on, modeled on, trained on, deployed on, reliant on,
  centered on, stored on, derived from, made from, extracted from, obtained from, adapted from, descended from, exempt from,
  different from, distinct from, separated from, inherited from, isolated from, forked from, distilled from, composed of,
  capable of, independent of, characteristic of, indicative of, typical of, afraid of, accused of, aware of, full of,
  involved in, interested in, used in, included in, contained in, expressed in, soluble in, rich in, implicated in,
  mentioned in, featured in, defined in, described in, measured in, skilled in, enrolled in, cited in, embedded in,
  implemented in, encoded in, deficient in, fluent in, classified as, used as, regarded as, defined as, listed as,
  marketed as, sold as, abbreviated as, effective against, active against, protected against, divided into, converted into,
  translated into, integrated into, licensed under, classified under, filed under, administered via, transmitted through,
  spread through, good at, aimed at, worried about, passionate about, closely related to, commonly used for,
  mainly composed of, often confused with, primarily used in, loosely based on, highly dependent on, best known for
is | any > person | engaged to, indebted to, loyal to, accountable to, attributed to, credited to, registered to, addressed to,
  acquainted with, friends with, in love with, jealous of, divorced from, estranged from, in contact with, subordinate to
was | any > thing object | awarded for, nominated for, arrested for, convicted of, charged with, sentenced to, sold to,
  awarded to, given to, donated to, presented to, transferred to, elected to, appointed to, promoted to, admitted to,
  inducted into, merged into, merged with, renamed to, replaced with, adapted into, expelled from, acquired from,
  spun off from, built for, written for, created for, selected for, traded to, loaned to, submitted to, introduced to
is | any > spot spot spot spot idea | found in, grown in, sold in, spoken in, produced in, manufactured in, mined in, stored in,
  housed in, kept in, displayed in, exhibited in, registered in, incorporated in, stationed in, practiced in, celebrated in,
  available in, common in, popular in, active in, present in, banned in, distributed in, cultivated in, anchored at,
  stationed at, displayed at, housed at, taught at, hosted at, played at, employed at, imported from, sourced from,
  shipped from, visible from, prevalent in, legal in, made in, brewed in, stored at, commonly found in, widely used in
was | any > spot spot time | built in, discovered in, invented in, signed in, recorded in, launched in, introduced in,
  developed in, created in, designed in, printed in, painted in, arrested in, crowned in, captured in, raised in, trained in,
  imprisoned in, killed in, assembled in, tested in, unveiled in, excavated in, domesticated in, first described in,
  first performed in, last seen in, announced in, baptized in, fought in
was | any > region site spot | sent to, deported to, banished to, evacuated to, posted to, taken to, brought to, towed to,
  rescued from, stolen from, recovered from, launched from, fired from, held at, detained at, found at, kept at, crowned at
was | any > event | built during, destroyed during, written during, founded during, killed during, invented during,
  captured during, damaged during, introduced during, composed during
is | any > site site city | on display at, on show at, on loan to, in storage at, in use at, in service at, on sale at
was | any > site school | unveiled at, presented at, recorded at, trained at, launched from, signed at, premiered at, treated at
is | any > country region city | exported to, shipped to, twinned with, allied with, north of, south of, east of, west of,
  upstream of, downstream of, at war with, accessible from, far from, bordered with, located near, indigenous to
is | any > object | larger than, smaller than, older than, younger than, faster than, slower than, taller than, heavier than,
  lighter than, longer than, shorter than, higher than, lower than, stronger than, weaker than, cheaper than, better than,
  harder than, hotter than, denser than, greater than, less than, safer than, more expensive than, more popular than,
  more efficient than, more common than, less stable than, bigger than, deeper than, newer than
is | any > thing spot | near, above, below, under, inside, outside, behind, beside, next to, within, before, after, about,
  for, against, with, on, in, at, opposite to, in front of, on top of, across from, in charge of, in favor of, beneath
is | any > thing | used to make, used to measure, used to build, used to detect, used to prevent, used to produce, known to cause,
  designed to replace, thought to cause, needed to run, required to use, able to read, likely to affect, intended to reduce
is | any > quantity money | rated at, valued at, capped at, limited to, estimated at, measured at, set to, clocked at
since | any > time | active, open, a member, in use, in service, in office, listed, protected, available, independent, extinct
isObject | any > thing | used in industry, used for task, found in tissue, found in habitat, expressed in organ, listed on exchange,
  written in script, based on model, associated with disease, associated with gene, involved in process, made of material,
  available in format, available on platform, stored in database, published in journal, enrolled in course, assigned to team,
  related to topic, approved for indication, measured in unit, classified as type, compatible with device, sold in market
isObject | any > city | located in city, based in city, held in city, found in town, registered in city
isObject | any > country | located in country, made in country, sold in country, spoken in country, based in country
isObject | any > region | located in region, located in state, grown in region, located on continent, found in province
is | any > country city agent | at war with, aligned with, bordered by, matched against, connected to, linked with, compared to
is | any > thing | highly sensitive to, closely related to, commonly used for, mainly composed of, often confused with,
  widely used in, partly made of, directly linked to, best known for, most similar to, at risk of, in charge of, in favor of
happened | any > time | first describe, first publish, last update, first observe, last modify, originally release,
  first record, last inspect, officially open, first isolate, last see, first perform
happened | any > time | abolish, acquire, adopt, amend, announce, appoint, approve, arrest, ban, build, cancel, close,
  commission, complete, consecrate, construct, create, crown, decommission, deliver, demolish, deprecate, destroy,
  discontinue, discover, dissolve, elect, enact, file, finish, grant, hire, inaugurate, incorporate, install, introduce,
  invent, issue, launch, list, manufacture, modify, paint, patent, publish, purchase, ratify, rebuild, record, register,
  renovate, repeal, restore, revise, sell, ship, sign, submit, unveil, update, write, diagnose, admit, develop, design
`;
