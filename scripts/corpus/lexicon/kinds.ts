/** kind | its noun | its general noun | descriptions | labels */
export const NAMED_KINDS = `
person | person | person | {demonym} {job} | {first} {last}, {first} {last}, {first} {last}, {first} {last},
  {first} {Coined}, {first} {Coined}, {Coined} {last}, {first} {letter}. {last}, {famous}
firm | company | company | {demonym} company, {field} company, {demonym} manufacturer | {brand}, {brand},
  {Coined} {firmword}, {last} {firmword}, {Word} {firmword}
maker | company | company | {demonym} company, multinational corporation | {firm}
body | organization | thing | international organization, government agency, non-profit organization | {institution},
  {demonym} {Field} Society, {acronym}, Ministry of {Field}, {last} Foundation
school | university | place | university in {country}, public university | University of {city}, {last} College,
  {city} University, {city} Institute of Technology, MIT, Harvard, Stanford University
team | team | thing | football club, {demonym} sports team | {city} {teamword}, FC {city}, Real Madrid, Arsenal, Ajax
band | band | thing | {demonym} rock band, musical group | The {Word}s, {Quality} {Word}, Radiohead, Queen, ABBA
party | party | thing | political party in {country} | {demonym} People's Party, Labour Party, {Quality} Alliance
city | city | place | city in {country}, town in {country}, capital city | {town}, {town}, {town}, {town}, {Coined}{townend}
country | country | place | sovereign state, country in {continent} | {nation}
region | region | place | region of {country}, province, state | {area}, {area}, {continent}, {Coined} County
landmass | continent | place | continent | {continent}
site | place | place | building in {city}, landmark, museum in {city} | {last} {siteword}, {city} {siteword},
  {Coined} {siteword}, Louvre, Eiffel Tower, Taj Mahal, Colosseum
water | body of water | thing | river in {country}, body of water | {stream}, {stream}, {Coined} River, Lake {Coined}
peak | mountain | thing | mountain in {country}, volcano | Mount {Coined}, Mount {last}, Everest, Andes, Alps, K2, Etna
book | book | thing | {1850-2020} novel, {demonym} book | {title}
film | film | thing | {1940-2024} film, {demonym} drama film | {title}
show | series | thing | television series, {demonym} sitcom | {title}
album | album | thing | studio album, {1960-2024} album | {title}
song | song | thing | song, {1960-2024} single | {title}
game | game | thing | video game, board game | {title}, {Coined} {2-5}
art | work | thing | painting, sculpture, opera | {title}
program | software | thing | web framework, software library, database system | {tool}, {tool}, {Coined}, {coined}.js,
  lib{coined}, {Word}DB, {word}-service
code | language | thing | programming language | Python, Rust, C++, Java, Go, TypeScript, Ruby, Haskell, Scala, C, PHP
product | product | thing | consumer product, car model, aircraft | {brand} {letter}{1-90}, {Coined} {100-900}, {Word} Pro
drug | drug | thing | medication, chemical compound, antibiotic | {medicine}, {Medicine}, {Coined}{drugend}
disease | disease | thing | disease, medical condition | {illness}, {Illness}, {illness}, {last} syndrome, {coined}itis
protein | protein | thing | enzyme, human gene, protein | {acronym}{1-9}, {coined}ase, {molecule}, {Molecule}
chemical | substance | thing | chemical compound, material | {substance}, {Substance}, {coined}ide
species | species | thing | species of animal, species of plant | {creature}, {Creature}, {Coined}us {coined}a
food | food | thing | {demonym} dish, food | {dish}, {Dish}
event | event | thing | historical event, sports competition, armed conflict | Battle of {city}, {city} Festival,
  {1950-2024} World Cup, {demonym} Revolution, {city} Open, World War II, {Coined} War, Apollo {7-17}
law | law | thing | treaty, law of {country} | Treaty of {city}, {Word} Act, {city} Convention, ISO {100-9999}
award | award | thing | award, annual prize | {last} Prize, {last} Medal, Golden {Word}, Nobel Prize in Physics, Grammy Award
tongue | language | thing | language | {speech}
star | body | thing | planet, star, natural satellite | Mars, Jupiter, Saturn, Sun, Earth, Titan, Sirius, Kepler-{10-500}b
topic | field | thing | field of study, academic discipline | {field}, {Field}
role | position | thing | profession, occupation | {job}, {Job}, President of {country}, Mayor of {city}
idea | thing | thing | concept, process, method | {notion}, {notion}, {Notion}, {quality} {notion}, {word} {notion},
  {word}, {word}s, {quality} {word}s, {coined}
name | thing | thing | project, system, standard | {Coined}, {acronym}, {Word} {letter}, {Quality} {Notion}, {Word} {1-20}
`;

/** kind | question word | labels */
export const VALUE_KINDS = `
year | when | {1000-2025}; {1800-2025}; {1900-2025}; {1950-2025}
date | when | {1-28} {month} {1700-2025}; {month} {1-28}, {1700-2025}; {1800-2025}-0{1-9}-{10-28}; {month} {1900-2025};
  {1900-2025}-{10-12}-0{1-9}; {1-28}/{1-12}/{1950-2025}
count | how many | {2-12}; {2-99}; {100-999}; {1-999},{100-999}; {3000-900000}; {1-90}.{1-9} million
age | how many | {1-99}
number | what | {0-99}.{1-99}; {1-500}; {1-99}%; {3000-90000}
size | how much | {2-9000} {lengthunit}; {1-99}.{1-9} {lengthunit}; {1-9},{100-999} {lengthunit}
mass | how much | {2-900} kg; {1-90}.{1-9} g; {2-900} tonnes; {5-500} mg; {3-300} lb
money | how much | \${1-900} million; \${2-999}; €{1-90} billion; {5-9000} USD; £{1-99},000
period | how much | {2-200} minutes; {2-48} hours; {2-90} days; {2-80} years; {2-30} weeks
quantity | how much | {1-999} {unit}; {0-99}.{1-9} {unit}; {size}; {mass}
url | what | https://www.{coined}.org; https://{word}.com/{word}; www.{coined}.com
id | what | {acronym}; {acronym}-{10-9999}; {letter}{10-99}; {1-20}.{0-9}.{0-9}; {10000-99999}
style | what | jazz; science fiction; Baroque; hip hop; thriller; Gothic; folk; comedy; Impressionism; fantasy; Art Deco
colour | what | red; blue; green; black; white; yellow; Orange; dark brown; silver; Purple
sport | what | football; tennis; Basketball; cricket; chess; ice hockey; Rugby; golf; baseball; swimming
instrument | what | piano; guitar; violin; Drums; cello; trumpet; saxophone; sitar; flute
faith | what | Buddhism; Islam; Catholicism; Judaism; Hinduism; Lutheranism; Sikhism
nationality | what | {demonym}
gender | what | female; male; Female; Male; non-binary
`;

export const GROUPS = `
place | city city country region
spot | city city city country region site
time | year year date
work | book film show album song game art
org | firm firm body school team
agent | person person maker
made | work program program product product
science | drug disease protein chemical species
thing | idea idea idea idea idea name name name name science science program product film book event law food body
  code star water topic
object | thing person person person person firm firm country country city team
any | object person person firm city site school band party show album song game art peak award tongue role maker region
  landmass
`;
