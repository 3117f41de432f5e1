/** names | subjects > answers | questions, best first | phrases for the answer. People, and what they make. */
export const LIFE_IDIOMS = `
birth place, place of birth, born in, birthplace, was born in, born at, born, city of birth | person > city city place |
  where was S born; what is the birthplace of S; in which place was S born; what is S's place of birth;
  what is the place of birth of S | the birthplace of S; the place where S was born
birth date, date of birth, born on, born, birthday, was born on, birthdate, dob | person > date | when was S born;
  what is the date of birth of S; on what date was S born; what is S's birth date; what is the birth date of S
born in, birth year, year of birth, born, was born in, birth date, date of birth | person > year | when was S born;
  in what year was S born; what year was S born in; what is the birth year of S; what is S's year of birth
death place, place of death, died in, died at | person > city city place | where did S die; what is the place of death of S;
  in which place did S die; where did S pass away; what is S's place of death | the place where S died
death date, date of death, died on, died, died in, death year, year of death | person > time | when did S die;
  when did S pass away; when was the death of S; what is the date of death of S; when was it that S died
cause of death, died of, died from, death cause | person > disease | what did S die of; what was the cause of death of S;
  how did S die; what caused the death of S; what killed S | the disease that S died of
place of burial, buried in, buried at, resting place, burial place | person > site city | where is S buried;
  where was S laid to rest; what is the burial place of S; where is the grave of S; where was S buried |
  the place where S is buried
married to, is married to, marries | person > person | who is S married to; who is the spouse of S; who did S marry;
  to whom is S married; who is S's spouse | the spouse of S
married, was married to | person > person | who did S marry; who was S married to; who was the spouse of S;
  to whom was S married; who married S | the spouse of S
nationality, has nationality | person > nationality country | what is the nationality of S; what nationality is S;
  what is S's nationality; which nationality does S have; what nationality does S hold | the home country of S
country of citizenship, citizenship | person > country | which country is S a citizen of; of which country is S a citizen;
  what citizenship does S hold; what is the citizenship of S; where is S a citizen | the home country of S
lives in, residence, resides in, place of residence, lives at, home location | person > city place | where does S live;
  where does S reside; what is the place of residence of S; in which place does S live; where is the home of S |
  the place where S lives
hometown, home town, grew up in | person > city | where did S grow up; what is the hometown of S; which city is S from;
  in which town did S grow up; what is S's hometown | the hometown of S
from, is from, comes from, hails from, origin, place of origin | person band food > place | where is S from;
  where does S come from; what place is S from; what is the origin of S; from where does S come | the place that S comes from
educated at, alma mater, studied at, education, alumni of, school, university, college | person > school | where did S study;
  where was S educated; which institution did S attend; what is the alma mater of S; at which institution did S study |
  the school where S studied; the alma mater of S
graduated from | person > school | where did S graduate from; which university did S graduate from; where did S study;
  from which institution did S graduate; what is the alma mater of S | the school that S graduated from
attended, attends | person > school | which school did S attend; where did S study; what school did S go to;
  where was S educated; which institution did S attend | the school that S attended
employer, works at, employed by, workplace, works in, work location | person > firm firm school body | where does S work;
  who employs S; who is the employer of S; who does S work for; where is S employed | the employer of S
institution, affiliation, work institution | person > school school body | where does S work;
  which institution is S affiliated with; at which institution does S work; what is the institution of S;
  which institution does S belong to | the institution where S works
works for, work for | person > firm firm body person | who does S work for; who employs S; who is the employer of S;
  for whom does S work; who is S employed by | the employer of S
worked at, worked in, former employer | person > firm school | where did S work; who employed S; where was S employed;
  who did S work for; who was the employer of S | the place where S worked
occupation, profession, job, works as, has occupation | person > role | what is the occupation of S;
  what does S do for a living; what is S's profession; what does S work as; what job does S have | the occupation of S
position held, office, held office, served as | person > role | what position did S hold; which office did S hold;
  what did S serve as; what post was held by S; in what role did S serve | the position held by S
position, plays position, position played | person > role idea | what position does S play; what is the position of S;
  which position does S play in; in what position does S play; what is S's position
field of work, field, discipline, research area | person > topic | what field does S work in; what is the field of S;
  in which field does S work; what does S specialize in; what is S's field | the field of S
known for, is known for | person city firm > idea work | what is S known for; what is S famous for; for what is S known;
  what is S best known for; what made S famous | the thing that S is known for
award received, award, awards, won award, awarded, prize, received award | person film book > award | what award did S receive;
  which award did S win; what prize was given to S; what award was S given; which prize did S win | the award that S received
member of sports team, team, club, current team, plays for team, plays for | person > team | which team does S play for;
  what team is S on; for which team does S play; what is the team of S; which club does S belong to | the team that S plays for
political party, party, member of political party | person > party | which party does S belong to; what party is S a member of;
  what is the political party of S; to which party does S belong; what is S's party | the party of S
religion, faith, religion or worldview | person > faith | what is the religion of S; what religion does S follow;
  which faith does S practice; what is S's religion; which religion does S belong to
instrument, plays instrument, plays, instruments | person > instrument | what instrument does S play;
  which instrument does S play; what does S play; what instrument is played by S; what is S's instrument
sport, plays sport, plays | person team > sport | what sport does S play; which sport does S compete in; what does S play;
  in which sport does S compete; what is the sport of S
speaks, languages spoken, speaks language, knows language | person > tongue | what language does S speak;
  which language does S speak; what language is spoken by S; which language can S speak; what language does S know |
  the language that S speaks
age, aged | person > age | how old is S; what is the age of S; what is S's age; what age is S; how many years old is S
moved to, emigrated to, relocated to | person firm > place | where did S move to; to which place did S move;
  where did S relocate to; which place did S move to; where did S go to live | the place that S moved to
written by, was written by, authored by, is written by | book song > person | who wrote S; who is the author of S;
  who was S written by; by whom was S written; which writer wrote S | the author of S
directed by, was directed by | film show > person | who directed S; who is the director of S; who was S directed by;
  by whom was S directed; which director made S | the director of S
produced by, was produced by | film album product > agent | who produced S; who is the producer of S; who was S produced by;
  by whom was S produced; who was the producer of S | the producer of S
composed by, music by, was composed by | song art film > person | who composed S; who is the composer of S;
  who wrote the music of S; by whom was S composed; who was S composed by | the composer of S
painted by, was painted by | art > person | who painted S; who is the painter of S; which artist painted S;
  by whom was S painted; who was S painted by | the painter of S
performed by, sung by, by artist | song album > person band | who performed S; who is the performer of S; who sang S;
  by whom was S performed; which artist performed S | the performer of S
created by, was created by | made code > agent | who created S; who is the creator of S; who was S created by;
  by whom was S created; who made S | the creator of S
designed by, was designed by | site product code > agent | who designed S; who is the designer of S; who was S designed by;
  by whom was S designed; who was the designer of S | the designer of S
developed by, was developed by, is developed by | program game drug idea > agent | who developed S; who is the developer of S;
  who was S developed by; by whom was S developed; who was the developer of S | the developer of S
invented by, was invented by | product idea > person | who invented S; who is the inventor of S; who was S invented by;
  by whom was S invented; who came up with S | the inventor of S
discovered by, was discovered by, discoverer or inventor | chemical star drug species > person | who discovered S;
  who was S discovered by; by whom was S discovered; who is the discoverer of S; who made the discovery of S |
  the discoverer of S
published by, was published by | book game > maker | who published S; who is the publisher of S; which company published S;
  by whom was S published; who was S published by | the publisher of S
made by, manufactured by, is made by | product drug > maker | who makes S; who manufactures S; which company makes S;
  who is the manufacturer of S; by whom is S made | the maker of S
starring, cast member, stars, actor, cast, features actor | film show > person | who stars in S; who acted in S;
  which actor appears in S; who is in the cast of S; who has a role in S | the actor who stars in S
played by, portrayed by | person > person | who played S; who portrayed S; which actor played S; by whom was S played;
  who was S played by | the actor who played S
release date, released, released in, released on, release year, date released, was released in | film album game program
  product > time | when was S released; when did S come out; what is the release date of S; when was the release of S;
  when was S first released
publication date, date published, published in, published, publication year | book > time | when was S published;
  when did S come out; what is the publication date of S; when was S first published; when did S appear in print
language, in language, language of work, written in | book film song > tongue | what language is S in;
  in which language is S; what is the language of S; which language does S use; what language was S made in | the language of S
set in, narrative location, takes place in | book film show > place | where is S set; where does S take place;
  what is the setting of S; in which place is S set; which place is the setting of S | the place where S is set
filming location, filmed in, shot in | film show > spot | where was S filmed; where was S shot; in which place was S filmed;
  what is the filming location of S; where did the filming of S take place | the place where S was filmed
album, from album, on album, in album | song > album | which album is S on; what album is S from; on which album does S appear;
  which album includes S; what album features S | the album that S is on
series, part of the series | book film game > show | which series is S part of; what series does S belong to;
  what series is S in; to which series does S belong; which series includes S | the series that S is part of
`;
