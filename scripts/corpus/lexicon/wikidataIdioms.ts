/** names | subjects > answers | questions, best first | phrases for the answer. Wikidata's labels that nobody would say. */
export const WIKIDATA_IDIOMS = `
sex or gender, gender, sex | person > gender | what is the gender of S; what gender is S; what is S's gender;
  which gender is S; what is the sex of S
manner of death | person > disease | how did S die; what was the manner of death of S; in what manner did S die;
  what was S's manner of death; in what way did S die
languages spoken written or signed | person > tongue | what language does S speak; which language does S speak;
  what language is spoken by S; which language does S use; what language does S know | the language that S speaks
original language of film or TV show, language of work or name | film show book > tongue | what language is S in;
  what is the original language of S; in which language is S; what is the language of S; what language was S made in |
  the language of S
position played on team speciality | person > role idea | what position does S play; what is the position of S;
  which position does S play in; in what position does S play; what is S's position
country for sport | person > country | which country does S represent; which country does S compete for;
  for which country does S compete; what country does S represent; what country does S play for |
  the country that S represents
military branch | person > body | which military branch did S serve in; in which military branch did S serve;
  what is the military branch of S; what was S's military branch; which branch of the military was S in
conflict | person > event | which conflict did S take part in; which conflict did S fight in; in which conflict did S fight;
  what conflict was S involved in; in which conflict was S involved | the conflict that S took part in
participant in, participant of | person team country > event | what did S take part in; which event did S take part in;
  what did S participate in; in which event did S participate; what was S a participant in | the event that S took part in
medical condition treated | drug > disease | what does S treat; which medical condition does S treat;
  what is S used to treat; which condition is treated with S; what condition does S treat | the condition that S treats
drug or therapy used for treatment, drug used for treatment, possible treatment | disease > drug | what is used to treat S;
  which drug is used to treat S; what is S treated with; what is a treatment for S; what treats S | the drug that treats S
symptoms and signs | disease > disease | what is a symptom of S; what is a sign of S; which symptom does S cause;
  what is one symptom of S; what symptom does S have | the symptom of S
significant drug interaction | drug > drug | which drug does S interact with; what does S interact with;
  with which drug does S interact; which drug interacts with S; what interacts with S | the drug that S interacts with
has cause | disease event > species idea | what causes S; what is the cause of S; what is S caused by;
  what is one cause of S; what leads to S | the cause of S
has effect | drug idea event > disease idea | what is an effect of S; what effect does S have; what does S lead to;
  what does S cause; what is one effect of S | the effect of S
has use, use | product chemical program > idea | what is S used for; what is a use of S; for what is S used;
  what use does S have; what is one use of S
found in taxon | chemical protein > species | which species is S found in; in which species is S found;
  what is S found in; which species has S; in which species does S occur | the species that S is found in
programmed in | program game > code | what language is S written in; which programming language is S written in;
  what is S programmed in; in what language is S programmed; which language does S use | the language that S is written in
software version identifier | program > id | what is the version of S; which version is S at; what is S's version number;
  what is the version number of S; what version does S have
copyright license | program book > name | what license is S released under; what is the license of S;
  under which license is S released; which license does S use; what is S's license | the license of S
located in or next to body of water, located on body of water | city site > water | which body of water is S on;
  which body of water is next to S; on which body of water does S lie; what body of water is S next to;
  beside which body of water is S located | the body of water next to S
located in time zone, time zone | city region country > id | which time zone is S in; what is the time zone of S;
  in which time zone is S; what time zone does S use; what is S's time zone
contains the administrative territorial entity, contains administrative territorial entity | country region > region city |
  what is a subdivision of S; which place is part of S; which place does S contain; what is one subdivision of S;
  which place lies within S | the subdivision of S
twinned administrative body | city > city | which city is S twinned with; what is a twin city of S;
  with which city is S twinned; which city is twinned with S; what is a sister city of S | the twin city of S
diplomatic relation | country > country | which country does S have diplomatic relations with;
  with which country does S have diplomatic relations; which country has diplomatic relations with S;
  what country does S have diplomatic ties with; what country has diplomatic ties with S
product or material produced, product or material produced or service provided | firm > product chemical | what does S produce;
  what is a product of S; what does S make; what is produced by S; what is one thing that S produces | the product of S
dissolved abolished or demolished date | firm body party > time | when was S dissolved; when did S cease to exist;
  when did S come to an end; when was the end of S; when did S end
time of discovery or invention | chemical star idea > time | when was S discovered; when was the discovery of S;
  when was S first discovered; when was it that S was discovered; S was discovered when
work period start, active since, years active | person band > year | since when has S been active; when did S become active;
  when did the career of S begin; in what year did S become active; when did S's career start
said to be the same as | thing > thing | what is S said to be the same as; what is said to be the same as S;
  what may be the same as S; what is S equivalent to; what is equivalent to S
lyrics by | song > person | who wrote the lyrics of S; who is the lyricist of S; who are the lyrics of S by;
  by whom were the lyrics of S written; who wrote the words of S | the lyricist of S
box office, gross | film > money | how much did S earn at the box office; how much did S gross;
  what was the box office of S; how much money did S make; what did S earn at the box office
`;
