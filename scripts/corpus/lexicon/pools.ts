/** pool | items. Coined words give the names that no vocabulary holds. */
export const POOLS = `
coined | {onset}{coda}, {onset}{middle}{coda}, {onset}{middle}{coda}
onset | ba, bel, cor, da, dre, el, fa, gal, har, is, jo, ka, kri, lo, lu, mar, mi, nor, ol, pe, qua, ra, sel, sho, ta, tor,
  ul, ve, wen, xa, yo, zan, bri, cas, ne, ost
middle | ba, ce, di, fo, ga, ki, la, le, mo, na, ni, pa, ri, ro, sa, te, ti, vo, zu, ven
coda | n, ra, lis, ton, mir, x, dor, ka, no, th, sk, lia, ver, m, ni, sh, rd, va, lo, tz, ne, ros, ck, ma
letter | A, B, C, D, E, F, G, H, J, K, L, M, N, P, R, T, V, W, X, Z
acronym | {letter}{letter}{letter}, {letter}{letter}{letter}{letter}
first | Ada, Ahmed, Aiko, Alan, Alice, Amara, Ana, Andrei, Anna, Arjun, Ben, Carlos, Carmen, Charles, Chen, Chloe, Clara,
  Daniel, David, Diego, Dmitri, Edward, Elena, Elizabeth, Emma, Erik, Fatima, Frank, Franz, George, Giulia, Grace, Hannah,
  Hans, Hassan, Helen, Henry, Hiroshi, Ian, Ingrid, Isabel, Ivan, Jack, James, Jane, Jean, Johann, John, Jorge, José, Julia,
  Karl, Kate, Kenji, Kofi, Lars, Laura, Leila, Leo, Linda, Louis, Lucy, Luis, Marco, Margaret, Maria, Marie, Mark, Martin,
  Mary, Mei, Michael, Miguel, Mohamed, Nadia, Ngozi, Nina, Olga, Omar, Oscar, Patrick, Paul, Pedro, Peter, Pierre, Priya,
  Rachel, Rafael, Raj, Richard, Robert, Rosa, Ruth, Sam, Sarah, Sergei, Simon, Sofia, Stephen, Steve, Susan, Thomas, Tim,
  Tom, Victor, Virginia, Walter, Wei, William, Yuki, Yusuf, Zoe
last | Adams, Ali, Andersson, Baker, Becker, Bell, Bianchi, Brown, Campbell, Carter, Chang, Clark, Cohen, Costa, Davis,
  Diallo, Dubois, Evans, Fernández, Fischer, Garcia, Green, Gupta, Haddad, Hall, Hansen, Harris, Hughes, Ivanov, Jackson,
  Johnson, Jones, Kaya, Kelly, Khan, Kim, King, Kowalski, Kumar, Lee, Lewis, Li, Lopez, Martinez, Mensah, Miller, Moore,
  Morgan, Müller, Murphy, Nakamura, Nguyen, Novak, O'Brien, Okafor, Park, Patel, Petrov, Reed, Roberts, Rossi, Santos,
  Sato, Schmidt, Scott, Sharma, Silva, Singh, Smith, Suzuki, Tanaka, Taylor, Thompson, Turner, van Dijk, Walker, Wang,
  Watson, Weber, White, Williams, Wilson, Wright, Young, Zhang
famous | Aristotle, Plato, Mozart, Beethoven, Shakespeare, Einstein, Napoleon, Picasso, Cleopatra, Newton, Darwin, Homer,
  Michelangelo, Zeus, Madonna, Henry VIII, Queen Victoria, Dr. {last}, {first}, {first}, {first}, Louis XIV, Galileo
job | actor, actress, writer, physicist, politician, singer, painter, engineer, footballer, composer, architect, chemist,
  journalist, lawyer, film director, poet, mathematician, entrepreneur, nurse, historian, tennis player, economist
demonym | American, British, French, German, Italian, Japanese, Indian, Brazilian, Canadian, Nigerian, Swedish, Mexican,
  Chinese, Polish, Australian, Egyptian, Spanish, Dutch, Irish, Korean, Austrian, Russian
speech | English, French, Spanish, Arabic, Mandarin, Hindi, Swahili, Portuguese, German, Latin, Japanese, Tamil, Quechua
nation | France, Germany, Italy, Spain, Japan, China, India, Brazil, Canada, Mexico, Egypt, Kenya, Nigeria, Peru, Chile,
  Norway, Sweden, Finland, Poland, Austria, Greece, Turkey, Iran, Vietnam, Thailand, Australia, New Zealand, Russia,
  United States, United Kingdom, South Africa, South Korea, Argentina, Portugal, Netherlands, Switzerland, Ireland, Ghana,
  Morocco, Indonesia, Nepal, Hungary, Denmark, Belgium, Colombia, Ukraine, Pakistan, Ethiopia, Cuba, Iceland, USA
town | Paris, London, Berlin, Rome, Madrid, Vienna, Tokyo, Kyoto, Beijing, Shanghai, Mumbai, Delhi, Cairo, Lagos, Nairobi,
  Lima, Santiago, Toronto, Montreal, New York, Chicago, Boston, Seattle, San Francisco, Los Angeles, Houston, Sydney, Oslo,
  Stockholm, Helsinki, Warsaw, Prague, Budapest, Athens, Istanbul, Lisbon, Dublin, Amsterdam, Brussels, Zurich, Geneva,
  Munich, Hamburg, Milan, Florence, Barcelona, Moscow, Seoul, Bangkok, Hanoi, Jakarta, São Paulo, Buenos Aires, Cape Town,
  Manchester, Edinburgh, Oxford, Cambridge, Lyon, Kraków, Accra, Dubai, Singapore, Atlanta, Detroit, Copenhagen
townend | ville, burg, ford, stad, pur, grad, field
area | California, Texas, Bavaria, Tuscany, Ontario, Quebec, Kerala, Catalonia, Scotland, Wales, Siberia, Patagonia, Ohio,
  Queensland, Normandy, Sichuan, Florida, Hawaii, Sahara, Middle East, Scandinavia, Sicily, Alaska
continent | Europe, Asia, Africa, South America, North America, Oceania
stream | Nile, Danube, Amazon River, Rhine, Ganges, Thames, Mekong, Black Sea, Pacific Ocean, Atlantic Ocean, North Sea,
  Lake Victoria, Mediterranean Sea, Gulf of Mexico, Volga, Indian Ocean
siteword | Museum, Stadium, Bridge, Hospital, Cathedral, Airport, Park, Castle, Hall, Library, Station, Tower, Cemetery
brand | Google, Apple, Microsoft, Sony, Toyota, Siemens, Nestlé, Samsung, IBM, Intel, Boeing, Airbus, Pfizer, Nike, Ford,
  Amazon, Disney, Nokia, Shell, Oracle, Honda, Philips, Unilever, Netflix, Adobe, Volkswagen, Nintendo, Bayer, Meta, Canon
firmword | Inc., Ltd, Group, Systems, Motors, Labs, Corporation, Records, Bank, Studios, Press, Airlines, Technologies, AG
institution | United Nations, NATO, European Union, NASA, UNESCO, Red Cross, FIFA, World Bank, FDA, Royal Society, CERN
teamword | United, City, Rovers, Tigers, Bulls, Giants, Rangers, Warriors
title | The {Quality} {Word}, {Word} of {Word}s, The {Word}, {Coined}, {Quality} {Word}s, A {Word} in {city}, {Word},
  The Last {Word}, {Word} and {Word}
word | river, shadow, garden, star, mirror, stone, window, engine, forest, crown, bridge, storm, signal, wheel, flower,
  island, letter, machine, road, wing, cloud, harbor, lantern, valve, sensor, cable, seed, ticket, tower, dream, cell, pump,
  filter, rocket, tunnel, blade, circuit, market, record, server, packet, crop, mineral, muscle, vessel, contract, lens
quality | silent, red, golden, dark, high, low, wild, open, hidden, electric, northern, little, digital, natural, chronic,
  public, thermal, rapid, soft, ancient, global, solar, renewable, linear, blue, heavy
notion | growth, energy, pressure, erosion, inflation, security, memory, transport, storage, photosynthesis, gravity, trade,
  encryption, pollution, friction, learning, radiation, authentication, digestion, democracy, heat, light, noise, control,
  analysis, training, cooling, fermentation, migration, debt, tax, sleep, exercise, smoking, rainfall, data, logic, theory,
  design, power, safety, tourism, farming, oxidation, recursion, demand, vision, flow, balance, network
field | physics, biology, chemistry, mathematics, economics, law, medicine, history, linguistics, computer science,
  philosophy, astronomy, geology, finance, engineering, psychology, agriculture, education, retail, aerospace
tool | Linux, React, PostgreSQL, Docker, Git, Firefox, Django, NumPy, Android, Windows, Redis, nginx, Excel, LLVM, Node.js,
  SQLite, Kafka, OpenSSL, HTTP, JSON, TCP, macOS, pandas, Photoshop, webpack
medicine | aspirin, ibuprofen, insulin, penicillin, warfarin, morphine, paracetamol, lithium, heparin, caffeine, quinine
drugend | mab, pril, statin, cillin, zole, mycin, nib, olol, pam
illness | asthma, malaria, diabetes, influenza, hypertension, migraine, tuberculosis, lung cancer, nausea, fever, anemia,
  arthritis, depression, measles, headache, heart failure, epilepsy, pneumonia, cholera, insomnia, type 2 diabetes
molecule | hemoglobin, collagen, dopamine, keratin, p53, ATP, DNA, serotonin, cortisol, amylase, COX-2, thrombin
substance | water, oxygen, iron, copper, steel, carbon dioxide, glucose, ethanol, gold, silicon, salt, nitrogen, marble,
  wood, glass, sulfuric acid, methane, cotton, hydrogen, concrete, vitamin C, oil
creature | lion, wolf, oak, honey bee, salmon, blue whale, bamboo, eagle, mosquito, E. coli, wheat, krill, rabbit, koala,
  tiger, fern, octopus, yeast, insects, cattle
dish | pizza, sushi, rice, bread, cheese, paella, curry, chocolate, coffee, tofu, hummus, wine, tomato, olive oil, garlic
month | January, February, March, April, May, June, July, August, September, October, November, December
lengthunit | m, km, cm, metres, ft, miles, mm
unit | °C, K, km/h, mph, kW, MW, GB, MHz, V, km², litres, g/mol, kcal, Hz, ms, hp, mAh, psi, dB, hectares
`;
