/** shapes | subjects > answers | entries */
export const NOUN_LISTS = `
noun | any > person | chancellor, treasurer, secretary, curator, dean, rector, principal, commander, admiral, pilot, navigator,
  choreographer, narrator, translator, sculptor, photographer, animator, arranger, presenter, referee, umpire, goalkeeper,
  top scorer, physician, surgeon, dentist, therapist, lawyer, prosecutor, judge, defendant, plaintiff, witness, guardian,
  trustee, executor, landlord, tenant, auditor, accountant, inspector, reviewer, maintainer, assignee, reporter, approver,
  moderator, administrator, coordinator, organizer, spokesperson, ambassador, envoy, bishop, abbot, patron saint, deputy,
  chief engineer, lead designer, project manager, product owner, team lead, principal investigator, keynote speaker, CTO, CFO,
  COO, vice president, general manager, costume designer, showrunner, drummer, bassist, guitarist, soloist, chef, winemaker,
  jockey, trainer, breeder, biographer, godfather, roommate, contact person, first author, chief justice, line manager,
  music director, record holder, flag bearer, librarian, apprentice, assistant, bodyguard, nominee, custodian, cartographer
noun, <of | any > person | inventor, discoverer, keeper, steward, warden, patron, heir, champion, guide, tutor, instructor,
  commissioner, superintendent, chief, ruler, emperor, sultan, regent, chair, speaker, originator, protector, recipient
noun | any > agent | contractor, insurer, issuer, lender, licensor, vendor, carrier, provider, underwriter, builder, buyer,
  seller, broker, importer, exporter, promoter, funder, regulator, main sponsor, kit supplier, service provider, registrar
attribute | any > thing thing thing firm country | mechanism, purpose, format, protocol, architecture, framework, engine, fuel, habitat, diet, texture,
  flavor, shape, pattern, theme, motif, symbol, emblem, mascot, motto, slogan, nickname, abbreviation, acronym, formula,
  structure, origin, root, etymology, category, class, rank, grade, tier, status, priority, severity, phase, stage, scope,
  goal, mission, strategy, policy, method, technique, algorithm, interface, syntax, paradigm, schema, encoding, kernel,
  compiler, runtime, backend, database, processor, chipset, battery, display, chassis, transmission, propellant, payload,
  orbit, atmosphere, climate, terrain, soil, bedrock, biome, vegetation, lifecycle, prognosis, diagnosis, etiology,
  antidote, vaccine, pathway, morphology, phenotype, allele, isotope, polarity, solvent, reagent, coating, finish, fabric,
  filling, topping, garnish, aroma, cuisine, tempo, key, meter, notation, alphabet, script, dialect, grammar, doctrine,
  ideology, jurisdiction, verdict, penalty, charter, legacy, outcome, rationale, premise, setting, plot, tone, medium,
  mechanism of action, route of administration, mode of transport, unit of measure, state of matter, form of government,
  point of view, area of expertise, source of energy, method of payment, line of business, order of magnitude,
  blood type, crystal system, conservation status, file extension, file format, data type, return type, base class,
  default branch, build tool, package manager, query language, power source, fuel type, body style, business model,
  legal form, credit rating, stock exchange, ticker symbol, target audience, main theme, chemical formula, drug class,
  active ingredient, dosage form, spectral type, host star, national anthem, national animal, national dish, time zone,
  writing system, word order, key signature, cooking method, grape variety, soil type, roof shape, playing surface,
  zodiac sign, coat of arms, primary key, storage engine, launch vehicle, landing gear, flagship product, signature move,
  natural enemy, food source, root cause, end product, raw material, working title, original title, operating mode,
  training data, loss function, learning objective, tax status, risk level, skill level, home page, favorite food
noun, <of | thing > thing | basis, source, opposite, inverse, center, core, foundation, precursor, ancestor, prototype, host,
  vector, substrate, catalyst, receptor, target, subject, object, result, output, input, origin point, parent class, base,
  counterpart, equivalent, unit, superclass, backbone, trigger, focus, root node, container, namesake, replacement, antonym
oneOfMany, <of | thing > thing | component, feature, variant, subtype, dependency, module, element, byproduct, metabolite,
  derivative, inhibitor, agonist, antagonist, predator, parasite, synonym, version, branch, division, section, application,
  property, characteristic, consequence, indicator, marker, subset, fork, extension, descendant, constituent, relative
oneOfMany | any > thing | requirement, benefit, drawback, risk factor, use case, contraindication, indication, complication,
  allergen, keyword, tag, limitation, capability, hazard, hobby, skill, accessory, vulnerability, adverse effect, nutrient
plural | any > thing | components, features, dependencies, requirements, ingredients, symptoms, side effects, products,
  services, tools, materials, topics, themes, keywords, tags, applications, benefits, risks, properties, characteristics,
  elements, modules, plugins, variants, species, predators, resources, crops, minerals, assets, brands, subsidiaries,
  divisions, chapters, episodes, tracks, skills, interests, hobbies, goals, principles, methods, standards, formats,
  platforms, complications, allergens, nutrients, toppings, weapons, abilities, landmarks, attractions, prerequisites,
  main exports, natural resources, key features, risk factors, use cases, known issues, core values, major works,
  raw materials, system requirements, adverse effects, active ingredients, official languages, contraindications
plural | any > person | authors, founders, members, owners, directors, editors, contributors, maintainers, students, players,
  investors, customers, organizers, speakers, winners, advisors, ancestors, descendants, key people, board members, parents,
  siblings, children, friends, developers, creators, writers, producers, guests, participants, notable alumni
counted | any > count | employees, students, members, pages, episodes, seasons, floors, rooms, seats, beds, doors, wheels,
  cylinders, cores, legs, moons, species, speakers, users, downloads, followers, subscribers, visitors, passengers,
  stations, platforms, lanes, branches, stores, goals, caps, titles, wins, medals, chapters, tracks, volumes, players,
  teams, children, citations, patents, parameters, chromosomes, electrons, protons, strings, keys, calories, stars,
  contributors, residents, districts, islands, runways, engines, casualties, votes, credits, levels, bedrooms, staff
measure | any > quantity quantity number | melting point, boiling point, density, mass, volume, velocity, top speed, voltage,
  frequency, wavelength, capacity, pressure, temperature, diameter, radius, wingspan, altitude, range, torque, horsepower,
  bandwidth, latency, resolution, viscosity, hardness, salinity, magnitude, luminosity, dosage, molar mass, atomic mass,
  surface area, orbital speed, clock speed, file size, screen size, power output, fuel consumption, flow rate, discharge,
  annual rainfall, average temperature, daily dose, thickness, circumference, displacement, thrust, payload capacity, area
measure | any > number | atomic number, pH, rating, score, ranking, accuracy, efficiency, probability, prevalence, yield,
  mortality rate, interest rate, tax rate, growth rate, literacy rate, market share, refractive index, batting average,
  jersey number, page count, word count, employee count, population density, enrollment, attendance, circulation, GPA
measure | any > money | revenue, budget, salary, net worth, profit, GDP, market cap, valuation, net income, fee, turnover,
  ticket price, operating cost, transfer fee, prize money, endowment, deposit, rent, annual income, tuition
measure | any > period | half life, lifespan, shelf life, orbital period, incubation period, gestation period, battery life,
  cooking time, response time, life expectancy, term length, warranty period, timeout, lead time
noun | any > id | ISBN, DOI, postal code, area code, serial number, version, latest version, identifier, call sign, SKU,
  country code, license plate, error code, model number, port, phone number, IATA code, registration number, checksum
noun | any > url | URL, homepage, repository, documentation, download link, logo, image, email, source code, blog
noun | any > date | deadline, due date, effective date, anniversary, premiere, debut, expiry, kickoff, first flight, last update, closing ceremony
noun | any > place | destination, home port, hub, seat, territory, catchment, home market, host city, base country, border town
dated | any > time | expiry, expiration, completion, approval, delivery, filing, issue, election, purchase,
  registration, submission, retirement, graduation, admission, discharge, renewal, signing, ratification, adoption, merger,
  acquisition, closure, demolition, construction, coronation, arrival, departure, extinction, eruption, independence,
  manufacture, payment, order, hire, maturity, revision, introduction, abolition, baptism, wedding, landing, listing
sited | any > spot | manufacture, assembly, launch, landing, discovery, publication, registration, detention, worship,
  meeting, storage, training, production, nesting, delivery, departure, arrival, excavation, signing, breeding, testing
aNounOf | any > thing | treatment for, cure for, remedy for, prerequisite for, requirement for, substitute for, symbol for,
  alternative to, precursor to, sequel to, threat to, response to, solution to, supplement to, gateway to, reference to,
  risk factor for, catalyst for, model for, tool for, plugin for, wrapper for, client for, biomarker for, abbreviation for,
  ingredient in, factor in, step in, expert in, specialist in, pioneer of, authority on, variation on, example of, form of,
  sign of, cause of, feature of, layer of, stage of, dialect of, unit in, candidate for, contributor to, investor in
aNounOf | person > firm school | researcher at, lecturer at, intern at, fellow at, partner at, analyst at, manager at, chef at
credit | work > person | screenplay, translation, cover art, foreword, story, artwork, choreography, cinematography,
  libretto, score, narration, photography, concept, soundtrack
aNounOf | any > agent | supplier to, advisor to, consultant for, spokesperson for, client of, customer of, fan of,
  critic of, supporter of, follower of, disciple of, opponent of, ally of, guest of, donor to, assistant to, agent for
`;
