/** shapes | subjects > answers | entries. "<" reverses a shape, and "<of" adds "capital of" beside "capital". */
export const TYPED_RELATIONS = `
noun, <of | person > person | spouse, wife, husband, father, mother, son, daughter, brother, sister, partner, grandfather,
  grandmother, uncle, aunt, mentor, teacher, doctoral advisor, advisor, supervisor, boss, successor, predecessor, manager
noun | person > person | spouse, father, mother, child, parent, sibling, best friend, nephew, niece, doctor, agent
oneOfMany, <of | person > person | friend, colleague, cousin, student, doctoral student, relative, coauthor, neighbor, rival
aNounOf | person > person | child of, parent of, sibling of
noun, <of | firm body > person | CEO, founder, president, chairman, owner, chief executive officer, chairperson, director
noun, <of | team > person | head coach, coach, captain, manager, owner
noun, <of | country > person | president, prime minister, king, queen, leader, monarch
noun | country > person | head of state, head of government
noun, <of | city region > person | mayor, governor
noun | film > person | director of photography, film editor, production designer
noun | person > name | given name, family name, first name, last name, surname, pseudonym, academic degree
noun, <of | book > person | author, editor, illustrator, protagonist, main character, writer
noun, <of | film show > person | director, producer, screenwriter, composer, cinematographer, star, creator, executive producer
noun, <of | song album > person | composer, lyricist, singer, producer, songwriter, performer, artist
noun, <of | art > person | painter, creator, artist
noun, <of | site > person | architect, designer, owner
noun, <of | band > person | lead singer, founder, manager
noun, <of | party > person | leader, founder
noun, <of | award event > person | winner, host
noun, <of | program game code > agent | developer, creator, designer, author
noun, <of | product drug > maker | manufacturer, maker, producer, distributor, supplier
noun, <of | book game album > maker | publisher, distributor
noun, <of | site team > maker | operator, owner, sponsor
noun, <of | country region > city | capital, largest city, capital city
noun, <of | country > tongue | official language, national language
noun | country > idea name | currency, anthem, flag, main export, legislature, highest court
noun | country region > peak | highest point, highest peak
noun | country region > water | longest river, largest lake
noun, <of | firm > firm | parent company, parent organization, successor, predecessor
oneOfMany, <of | firm > firm | subsidiary, competitor, shareholder, customer, partner
oneOfMany, <of | firm > product program | product, brand
noun | film show > firm | production company, studio, network, original broadcaster
noun | band album song > firm | record label, label
noun, <of | team > site | home stadium, stadium, home venue, home ground, arena
noun, <of | film book game > film book game | sequel, prequel
noun | work > book | title, subtitle
noun | work band > style | genre, style
noun | site art person > style | architectural style, movement
noun | work > topic idea | main subject, topic, theme
noun | work > tongue | original language
noun | person > tongue | native language, mother tongue
noun | person > role | job title, rank, title
noun | person > colour | eye color, hair color, favorite color
noun | person > nationality | ethnicity, ethnic group
noun | program > name | license, operating system, platform
noun | species > name | genus, family, order, kingdom, phylum, parent taxon, scientific name, taxon rank, common name
oneOfMany, <of | water > water | tributary
noun | water > water peak | source, outflow, inflow
noun | peak > peak | mountain range, parent peak
oneOfMany, <of | star > star | moon, satellite
noun | star > name | constellation, galaxy
oneOfMany, <of | disease > disease | symptom, complication
oneOfMany, <of | drug > disease | side effect
noun | disease > drug | treatment, cure, first line treatment
noun | disease event > species idea | cause
noun | disease > topic | medical specialty
oneOfMany, <of | food > food | ingredient
noun | food > food | main ingredient
noun | chemical > id | symbol, chemical symbol, formula
noun | place > count | population
noun | site > count | capacity, seating capacity
noun | org program > url | website, official website
oneOfMany | person > work | notable work
oneOfMany | band party body team > person | member
oneOfMany | event > person country team | participant
oneOfMany, <of | book film show > person | character
oneOfMany | city > city | twin city, sister city, suburb
oneOfMany, <of | country > country | neighbor, ally, trading partner
aNounOf | person > band party body team | member of
aNounOf | country > body | member of, founding member of
aNounOf | person > country | citizen of, native of, resident of
aNounOf | person > school | graduate of, alumnus of, professor at, student at
aNounOf | person > firm | employee of, engineer at, board member of, cofounder of
aNounOf | person > film book show | character in, actor in
aNounOf | country > law | signatory of, party to
transitive, <isDoneBy | drug > disease | treat, prevent, cure, relieve
transitive, <isDoneBy | drug protein > protein | inhibit, activate, target, block, regulate, encode
transitive, <isDoneBy | species idea > disease | cause, transmit, spread
transitive, <isDoneBy | species > species | eat, hunt, pollinate
transitive | star > star | orbit
transitive | country > country | border, invade, neighbor
transitive | country > food chemical | export, import, produce
transitive | firm > firm | own, acquire, buy, control
transitive | firm > maker | supply, sue
transitive | firm > product program | make, manufacture, develop, sell, produce, release
transitive | firm > team event | sponsor
transitive | person > book song | write, publish, translate, edit
transitive | person > film | direct, produce
transitive | person > song art | compose, create
transitive | person > art | paint
transitive | person band > album song | record, release, perform
transitive | person > firm body | found, lead, run, own, join, leave, chair, manage
transitive | person > idea product chemical | invent, discover, design, develop, create
transitive | person team film > award event | win, receive
transitive | person > topic | study, teach, research
transitive | person > team | coach, captain, manage, support
transitive | person > country | rule, govern, represent, visit
transitive | team > team | beat, defeat
transitive | city country > event | host
transitive | program > program code | use, require, support, extend, replace, import
transitive | food drug > chemical | contain
verb | program > program | depend on, run on, integrate with
verb | drug > drug | interact with
verb | water > water | flow into, drain into, empty into
verb | water > country city | flow through, pass through
verb | person > team | play for, drive for, ride for, sign for, compete for
verb | person > person | report to, work with
verb | person > film show | act in, star in, appear in
verb | person team country > event | compete in, participate in, fight in
verb | firm > maker | compete with, merge with, partner with
verb | firm person > firm | invest in
verb | country > country | share (a) border with, trade with
is | film show game > book | based on, adapted from
is | drug > disease | used for, approved for, used to treat, prescribed for
is | song > album | included on, featured on
is | band person > firm | signed to, signed with
was | site award city chemical > person | named after, named for, dedicated to
was | person film > award | nominated for, shortlisted for
wasDoneBy | person band work > person | influence, inspire
isDoneBy | film book show event product > film book event product | follow, precede
`;
