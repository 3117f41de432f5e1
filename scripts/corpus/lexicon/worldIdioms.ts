/** names | subjects > answers | questions, best first | phrases for the answer. Places, bodies, things and measures. */
export const WORLD_IDIOMS = `
located in, location, is located in, situated in, is in, in, located at, contained in place | site city peak school body > place |
  where is S located; where is S; what is the location of S; in which place is S located; where can S be found |
  the place where S is located
country, in country, located in country | city site peak water firm school region > country | which country is S in;
  in which country is S; what country is S located in; what is the country of S; which country does S belong to |
  the country of S; the country where S is located
city, in city, town | site school team firm > city | which city is S in; in which city is S; what city is S located in;
  where is S located; what is the city of S | the city where S is located
continent | country peak water > landmass | which continent is S in; on which continent is S; what continent is S part of;
  what is the continent of S; on what continent does S lie | the continent of S
state | city site > region | which state is S in; in which state is S; what state is S located in; what is the state of S;
  which state does S belong to | the state where S is located
region, located in the administrative territorial entity | city site > region | which region is S in; in which region is S;
  what region is S located in; where is S located; which region does S belong to | the region where S is located
country of origin, origin country | food film product > country | which country is S from; where does S come from;
  what is the country of origin of S; in which country did S originate; what country does S come from |
  the country of origin of S
headquarters, headquartered in, headquarters location, head office, HQ, is headquartered in, has headquarters in |
  firm firm body > city | where is S headquartered; where are the headquarters of S; in which city is S headquartered;
  where is S based; where is the head office of S | the city where S is headquartered
based in, is based in | firm team band body > city place | where is S based; in which place is S based;
  where does S have its base; what place is S based in; where does S operate from | the place where S is based
founded by, was founded by, established by | firm body city party > person | who founded S; who is the founder of S;
  who was S founded by; by whom was S founded; who started S | the founder of S
founded in, founded, inception, founding date, established, established in, founded on, founding year, year founded, formed in,
  was founded in, formation date, formed | org city band > time | when was S founded; when was S established;
  when was S formed; what is the founding date of S; when was S set up
founded in, founding location, location of formation, formed in, was founded in, established in | firm band body > city place |
  where was S founded; where was S established; where was S formed; in which place was S founded; where was S set up |
  the place where S was founded
owned by, is owned by | firm team site product > maker | who owns S; who is the owner of S; which company owns S;
  who is S owned by; by whom is S owned | the company that owns S; the owner of S
owned by, is owned by | firm team site art > person | who owns S; who is the owner of S; who does S belong to;
  who is S owned by; by whom is S owned | the owner of S
acquired by, was acquired by, bought by | firm > maker | who acquired S; which company acquired S; who bought S;
  who was S acquired by; by whom was S acquired | the company that acquired S
industry, sector | firm > topic | what industry is S in; in which industry does S operate; what is the industry of S;
  which sector does S work in; what business is S in | the industry of S
league, plays in, plays in league | team > body event | which league does S play in; what league is S in;
  in which league does S compete; what is the league of S; which league does S belong to | the league that S plays in
won by, was won by | event award > person team | who won S; who was the winner of S; who was S won by; by whom was S won;
  who came first in S | the winner of S
held in, venue, took place in, held at, location | event > spot | where was S held; where did S take place;
  what was the venue of S; in which place was S held; where did S happen | the place where S was held
date, point in time, took place in, held in, held on, happened in, occurred in, year | event > time | when did S take place;
  when was S; when did S happen; what is the date of S; when did S occur
start date, start time, started, started in, start year, started on | event show > time | when did S start; when did S begin;
  what is the start date of S; when was the start of S; when did S get under way
end date, end time, ended, ended in, end year, ended on | event show > time | when did S end; when did S finish;
  what is the end date of S; when was the end of S; when did S come to an end
opened, opening date, opened in, opened on, date of official opening | site > time | when did S open; when was S opened;
  what is the opening date of S; when was the opening of S; when did S first open
launch date, launch year | product program > time | when was S launched; what is the launch date of S; when did S launch;
  when was the launch of S; when was S first launched
mouth, mouth of the watercourse, river mouth | water > water | what does S flow into; where does S end;
  where is the mouth of S; into what does S empty; which body of water does S flow into | the body of water that S flows into
native to, endemic to, is native to | species > place | where is S native to; where does S occur naturally;
  which place is S native to; to which place is S native; where does S come from | the place that S is native to
language, language spoken, languages | country region > tongue | what language is spoken in S;
  which language do people speak in S; what is the language of S; which language is used in S; what do people speak in S |
  the language of S
written in, programming language, implemented in, is written in | program game > code | what language is S written in;
  which programming language is S written in; in what language is S written; what is S written in;
  which language does S use | the language that S is written in
is a, instance of, type, is an, a, is, kind, rdf type, is instance of | any > idea idea role | what is S;
  what kind of thing is S; what is S an example of; what type of thing is S; what is S an instance of | the type of S
subclass of, type of, kind of, is a type of, is a kind of, sub class of, broader | thing > idea | what is S a type of;
  what is S a kind of; what is S a subclass of; what category does S belong to; what class does S fall under |
  the category that S belongs to
part of, is part of, is a part of | thing site region > thing region | what is S part of; what is S a part of;
  what does S belong to; what does S form part of; of what is S a part | the thing that S is part of
has part, has parts, parts | thing > thing | what is a part of S; what part does S have; what does S include;
  what is one of the parts of S; what forms part of S | the part of S
has, have | any > idea name | what does S have; what is it that S has; what is one thing that S has; what does S possess;
  S has what | the thing that S has
made of, material, made from material, material used, is made of | product site art > chemical | what is S made of;
  what material is S made of; what is S made from; which material is used in S; of what is S made |
  the material that S is made of
also known as, alias, aka, known as, alternate name, other name, same as, called | any > name | what is S also known as;
  what is another name for S; what else is S called; by what other name is S known; what other name does S have
means, meaning, definition | idea name > idea | what does S mean; what is the meaning of S; what is meant by S;
  how is S defined; what is the definition of S | the meaning of S
used to, is used to | product program > idea | what is S used for; what is the use of S; what is the purpose of S;
  what does S serve to do; for what is S used
color, colour, has color | product species chemical food > colour | what color is S; what is the color of S;
  which color does S have; what is S's color; which color is S
height, has height, tall | person site > size | how tall is S; what is the height of S; what is S's height;
  what height is S; what height does S have
elevation, elevation above sea level, height | peak > size | how high is S; what is the elevation of S; what is the height of S;
  how high above sea level is S; what is S's elevation
length, has length | water site product > size | how long is S; what is the length of S; what is S's length;
  what length is S; what length does S have
depth | water > size | how deep is S; what is the depth of S; what is S's depth; what depth does S reach; what depth is S
width | water site product > size | how wide is S; what is the width of S; what is S's width; what width is S;
  what width does S have
weight, weighs, has weight | person product species > mass | how much does S weigh; what is the weight of S; how heavy is S;
  what is S's weight; what does S weigh
price, costs, cost, priced at | product drug food > money | how much does S cost; what is the price of S; how much is S;
  what does S cost; what is the cost of S
duration, runtime, running time, lasts, length | film song event > period | how long is S; how long does S last;
  what is the duration of S; what is the length of S; how long does S run
population, population total, inhabitants, has population | place > count | what is the population of S;
  how many people live in S; how many inhabitants does S have; what is S's population; how large is the population of S
boils at | chemical > quantity | at what temperature does S boil; what is the boiling point of S; what temperature does S boil at;
  what is S's boiling point; how hot must S be to boil
melts at | chemical > quantity | at what temperature does S melt; what is the melting point of S; what temperature does S melt at;
  what is S's melting point; how hot must S be to melt
`;
