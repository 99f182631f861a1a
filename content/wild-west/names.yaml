# Names for the people, towns, outfits and boats of the Wild West.
# People's names change with the tier: the trail's short ones, the mining camp's from everywhere, then the passenger list's.
tables:
  # Given names for anyone called "she". One word, at most 10 letters. No given name is also a family name.
  ww-given-she:
    replaces: hr-given-she
    title: Given Names (She)
    rows:
      tier 1: [Addie, Arvilla, Birdie, Callie, Chona, Delia, Dovie, Elvira, Etta, Hulda, Inez, Josie, Lupe, Lutie,
               Mattie, Minnie, Nettie, Opal, Orpha, Petra, Reba, Sadie, Tennie, Zerelda]
      tier 2: [Alma, Augusta, Bertha, Bridie, Carmen, Cora, Dagny, Eliza, Fanny, Greta, Harriet, Jenifer, Leah,
               Lucinda, Maud, Mei, Nora, Ottilie, Ramona, Rivka, Signe, Tamsin, Viola, Zelda]
      tier 3: [Adelaide, Althea, Aurelia, Blanche, Clotilde, Consuelo, Cordelia, Cornelia, Emmeline, Estelle, Eulalie,
               Evangeline, Flavia, Genevieve, Henrietta, Isadora, Josephine, Leocadia, Letitia, Lucretia, Minerva,
               Narcissa, Rosalie, Serafina]

  # Given names for anyone called "he". One word, at most 10 letters.
  ww-given-he:
    replaces: hr-given-he
    title: Given Names (He)
    rows:
      tier 1: [Amos, Asa, Bose, Burl, Cal, Chuy, Dab, Eli, Emmett, Ezra, Hank, Hiram, Homer, Isom, Jubal, Lafe, Lem,
               Tomas, Newt, Obed, Orrin, Pablo, Rufus, Virgil]
      tier 2: [Abner, Adolph, Anders, Anton, Cyrus, Digory, Eamon, Elias, Emil, Gustav, Horace, Ignacio, Jethro, Knut,
               Levi, Luther, Marko, Meyer, Milton, Moses, Nils, Silas, Wen, Yancey]
      tier 3: [Alcide, Alonzo, Ambrose, Anatole, Aurelio, Cassius, Chauncey, Cornelius, Erastus, Esteban, Eustace,
               Gaston, Isidore, Judah, Julius, Lafayette, Leander, Lucius, Lysander, Octave, Phineas, Rodolfo,
               Thaddeus, Ulysses]

  # Given names for anyone called "they". One word, at most 10 letters.
  ww-given-they:
    replaces: hr-given-they
    title: Given Names (They)
    rows:
      tier 1: [Billie, Cruz, Dusty, Frankie, Jo, Pecos, Red, Shorty, Slim, Tex]
      tier 2: [Alva, Charley, Dell, Jules, Lin, Marion, Ollie, Reyes, Sam, Trinidad]
      tier 3: [Carroll, Claude, Dominique, Emory, Guadalupe, Hollis, Leslie, Meredith, Sidney, Valentine]

  # A given name of any gender, for dealers and passers-by. At most 10 letters.
  ww-given-name:
    replaces: hr-given-name
    title: Given Names
    repeats: true
    rows:
      - {text: "[[ww-given-she]]", weight: 4}
      - {text: "[[ww-given-he]]", weight: 4}
      - {text: "[[ww-given-they]]", weight: 2}

  # Family names, for everyone. One word, at most 12 characters.
  ww-family-name:
    replaces: hr-family-name
    title: Family Names
    rows:
      tier 1: [Apodaca, Baca, Bledsoe, Boggs, Burdett, Cagle, Chacon, Crabtree, Dunphy, Fogle, Freeman, Gaines,
               Gentry, Harjo, Hatcher, Hobbs, Ketchum, Kuhn, Ledbetter, Loftis, Lujan, Lum, McCandless, Mayes, Nyberg,
               Ochoa, Peavy, Pruitt, Quarles, Rucker, Scoggins, Starr, Spradlin, Stamper, Tafoya, Tibbs, Tolliver,
               Vogel, Whitsett, Yoakum]
      tier 2: [Aguirre, Amador, Bassi, Bergstrom, Brophy, Chenoweth, Costigan, Dahl, Dietz, Doheny, Eckhart, Fong,
               Gallegos, Goldbaum, Grigsby, Halvorsen, Hosking, Jelinek, Kaminsky, Keogh, Lindgren, Loeb, Maguire,
               Nankervis, Novak, Odom, Pascoe, Penhale, Quong, Radovich, Ridge, Rosenthal, Schaefer, Shattuck,
               Strother, Sweeney, Tregear, Urrutia, Womack, Yee]
      tier 3: [Adair, Alcorn, Arceneaux, Armijo, Ashcraft, Bancroft, Bandini, Breckenridge, Chouteau, Colbert,
               Cresswell, Delacroix, Dumas, Fairchild, Fontenot, Gratz, Hallowell, Haverstock, Kittredge, Labranche,
               Larrabee, LeFlore, Livermore, Lockridge, Metoyer, Montalvo, Ogilvie, Pemberton, Peralta, Prudhomme,
               Ravenel, Rutledge, Schuyler, Seligman, Soong, Stoddard, Thibodeaux, Vandiver, Winthrop, Yturria]

  # A full name of any gender, about 16 characters. Use no pronoun for the bearer.
  ww-person:
    replaces: hr-person
    title: People
    repeats: true
    rows:
      - "[[ww-given-name]] [[ww-family-name]]"

  # The name of a boss or a patron, whose sheet has already rolled the pronouns.
  ww-own-name:
    replaces: hr-own-name
    title: A Name to Suit the Pronouns
    repeats: true
    rows:
      - {text: "[[ww-given-she]] [[ww-family-name]]", when: they == 'she'}
      - {text: "[[ww-given-he]] [[ww-family-name]]", when: they == 'he'}
      - {text: "[[ww-given-they]] [[ww-family-name]]", when: "they not in ['she', 'he']"}

  # Towns, with no article; each reads well after "in". At most 12 characters.
  ww-town:
    title: Towns
    rows: [Agua Mansa, Alkali Flat, Bitter Wells, Buell City, Cold Camp, Dos Cruces, Dry Fork, Fort Tarver,
           Gyp Springs, Hardpan, La Paloma, Lodgepole, Mule Creek, New Bremen, Ophir Gap, Perseverance, Sand Draw,
           San Ysidro, Tenmile, Two Buttes]

  # Ranches, by their brands, with a lower-case article. At most 16 characters.
  ww-ranch:
    title: Ranches
    rows: [the Lazy K, the Bar Six, the Rocking H, the Flying W, the Circle Dot, the Box T, the Tumbling R,
           the Half Moon, the Hat Nine, the Double O, the Broken Spur, the Rafter J, the Turkey Foot, the Diamond A,
           the Long S, the Three Links, the Walking Y, the Stirrup, the Tres Alamos, the Slash Seven]

  # Mines, with a lower-case article. At most 17 characters.
  ww-mine:
    title: Mines
    rows: [the Little Emma, the Last Shift, the Blue Monday, the Wheal Grace, the Santa Rita, the Grubstake,
           the Old Reliable, the Morning Glory, the Hard Cash, the Never Sweat, the Yellow Dog, the Bismarck,
           the Silver Bell, the Maid of Erin, the Deep Hope, the Tin Cup, the Buenaventura, the Lost Burro,
           the Wide Awake, the Second Wife]

  # Firms, with a lower-case article. Each takes a singular verb. About 24 characters, and 28 at most.
  ww-company:
    replaces: hr-guild
    title: Companies
    rows: [the Overland Freight Company, the Drovers' Bank, the Territorial Express, the Basin Water Company,
           the Union Smelting Works, the Stockmen's Association, the Pioneer Stage Company, the Miners' Savings Bank,
           the Acme Powder Company, the Summit Lumber Company, the Farmers' Mercantile, the Prairie Land Company,
           the Excelsior Ice Company, the Frontier Wire Company, the Keystone Ore Company, the Western Hide Company,
           the Bavaria Brewing Company, the Plains Telegraph Company, the Mesa Borax Works, the Citizens' Loan Office]

  # Carriers, with a lower-case article. Each could run boats or trains, since the building is rolled apart. At most 24 characters.
  ww-line:
    replaces: hr-noble-house
    title: Steamboat and Railroad Lines
    rows: [the Crescent Line, the Red Diamond Line, the Gulf and Inland Line, the Great Bend Line, the Blue Star Line,
           the Cotton Belt Line, the Planters' Line, the Three Forks Line, the Sunset Line, the Merchants' Line,
           the Delta Central Line, the Yellowstone Line, the People's Line, the Lone Star Line, the Lightning Line,
           the Southern Mail Line, the Osage Valley Line, the White Collar Line, the Continental Line, the Ozark Line]

  # Steamboats, in italics, with a lower-case article. About 18 characters.
  ww-boat:
    replaces: hr-ship
    title: Steamboats
    rows: [the *Lulu Gray*, the *Judge Tarver*, the *Belle of Cairo*, the *Time and Tide*, the *Fannie Barker*,
           the *Prairie Hen*, the *Big Muddy*, the *General Pike*, the *Sandhill Crane*, the *Dew Drop*,
           the *Silver Heels*, the *Try Again*, the *Mollie Dozier*, the *Ready Money*, the *Cottonwood*,
           the *Paloma*, the *Little Giant*, the *Amaranth*, the *Two Brothers*, the *Water Witch*]

  # Streets, with no article; each reads well after "in". At most 15 characters.
  ww-street:
    replaces: hr-street
    title: Streets
    rows: [Front Street, Wagon Street, Texas Street, Corral Street, Assay Row, Freight Alley, Calle del Rio,
           Commerce Street, Tank Street, Cemetery Road, Grant Avenue, Sawmill Road, Union Street, Tin Can Alley,
           Bridge Street, Second Street, Whiskey Row, Powder Lane, Mission Street, Stovepipe Row]
