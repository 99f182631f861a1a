"""The footprints and things that floor plans are made of, in units of six inches.

They are text, since a plan reads only a few and text costs nothing to import. templates/plans/ draws them.
"""

# The site runs from 0 0 at the top left to 230 140, and may be mirrored. A kept plan stores its walls but not
# the picture that goes with them, so an outline must never be moved: add another. There is room for a gallery
# or cellar if the building is at most 190 wide or 90 deep.
#
#   hall SHAPE      Part of the hall, which keeps what the small rooms leave. A shape is `box L T R B [CUTS]`,
#                   `round L T R B RADII`, `oval L T R B` or `poly X Y …` (clockwise), after `rough` if dug.
#   rooms A | B …   Five small rooms; one of these lines is drawn. Without a vault, the last group loses one.
#                   A group is a shape, or a box that N rooms share: `row L T R B N` as it is, `cut …` trimmed
#                   to the first hall, `flank …` built against it. `side:` before it says which room it is.
#   front X Y …     Places on the hall's wall for the front door.
#   pillars X Y …   They stand where the floor is free.
#   couple BOX BOX  The ends of two cars, the first nearer the front door. `rails Y …` lays track under them.
#   covers BOX …    Ground that its picture takes up.
#   no WORD         `windows`, `mirror` (for a shape that must not be), or a piece of furniture.
FOOTPRINTS = """
# Houses
street-front
  hall box 30 10 200 130
  rooms row 30 10 200 50 4 | row 30 50 70 90 1
  rooms row 30 10 70 130 3 | row 160 10 200 90 2
  rooms row 30 10 200 50 3 | row 160 50 200 130 2
  rooms row 30 10 120 50 2 | row 160 10 200 130 3
  front 90 130 110 130 130 130
corner
  hall poly 20 0 200 0 200 90 150 90 150 110 130 130 20 130
  rooms row 20 0 200 40 4 | row 160 40 200 90 1
  rooms row 160 0 200 90 2 | row 20 0 160 40 3
  rooms row 20 0 60 130 3 | row 160 0 200 90 2
  front 140 120 90 130
shed
  hall box 10 20 220 110
  rooms row 10 20 50 110 2 | row 180 20 220 110 2 | row 140 20 180 50 1
  rooms row 140 20 220 60 2 | row 140 70 220 110 2 | row 10 20 50 60 1
  rooms row 170 20 220 110 2 | row 10 20 50 110 2 | row 50 20 90 50 1
  front 100 110 120 110
court
  hall box 20 10 210 130
  hall box 100 120 130 140
  rooms row 20 10 60 130 3 | row 170 10 210 130 2
  rooms row 20 10 60 130 2 | row 170 10 210 130 3
  front 115 140
  pillars 70 20 100 20 130 20 160 20 70 120 160 120 70 50 70 90 160 50 160 90
wings
  hall box 60 20 170 130
  hall round 85 0 145 50 30 30 0 0
  hall box 90 120 140 140 0 0 10 10
  rooms box 20 0 60 50 10 10 0 0 | box 20 90 60 140 0 0 10 10 | box 170 0 210 70 10 10 0 0
    | box 170 70 210 140 0 0 10 10 | box 30 50 60 90
  rooms box 20 10 60 70 10 0 0 0 | box 20 70 60 120 0 0 0 10 | row 170 0 210 130 3
  front 115 140
portico
  hall box 20 0 210 120
  rooms row 20 0 60 120 3 | row 170 0 210 120 2
  rooms row 20 0 210 40 4 | row 20 40 60 80 1
  rooms row 20 0 60 120 2 | row 170 0 210 120 3
  front 115 120
  covers 60 122 100 141 130 122 170 141
cross
  hall box 70 0 160 140 10
  hall box 20 40 210 100
  rooms row 30 0 70 40 1 | row 160 0 200 40 1 | row 160 100 210 130 1 | row 20 100 70 130 1
    | row 180 40 210 100 1
  rooms row 20 30 60 110 2 | row 170 30 210 110 2 | row 160 0 200 30 1
  front 115 140
nave
  hall round 20 40 210 110 0 35 35 0
  rooms row 80 110 170 140 2 | row 50 0 170 40 3
  rooms row 30 0 170 40 3 | row 70 110 170 140 2
  front 20 75
  pillars 50 52 50 98 80 52 80 98 110 52 110 98 140 52 140 98 170 52 170 98
keep
  hall box 50 20 180 120
  rooms box 20 0 70 40 10 | box 160 0 210 40 10 | box 160 100 210 140 10 | box 20 100 70 140 10
    | box 70 0 110 40
  front 115 120
gate
  hall box 60 30 170 120
  rooms row 20 10 60 130 3 | row 170 10 210 130 2
  rooms box 20 10 60 70 10 10 0 0 | box 20 70 60 130 0 0 10 10 | row 170 10 210 130 3
  front 75 120 155 120
  covers 90 -20 140 28 90 122 140 160
arch
  hall box 60 20 170 120
  rooms row 20 20 60 120 2 | row 170 20 210 120 2 | row 60 20 90 50 1
  front 100 120 130 120
  covers -20 20 18 120 212 20 250 120
  no hearth
theatre
  hall round 60 0 170 140 0 0 50 50
  hall box 20 0 210 80
  rooms side: box 170 40 210 80 | row 170 0 210 40 1 | row 20 0 60 120 3
  front 115 140
round
  hall oval 10 5 140 135
  rooms flank 130 10 180 130 3 | row 180 30 220 110 2
  front 75 134
rotunda
  hall oval 50 5 180 135
  rooms flank 170 10 210 130 3 | flank 20 20 60 120 2
  front 115 134
  pillars 93 22 137 22 93 118 137 118 66 48 66 92 164 48 164 92
octagon
  hall box 50 0 180 130 40
  rooms box 10 40 50 90 10 0 0 10 | poly 20 0 90 0 50 40 20 40 | poly 140 0 210 0 210 40 180 40
    | box 180 40 220 90 0 10 10 0 | poly 180 90 210 90 210 130 140 130
  front 115 130
huddle
  hall poly 30 40 90 36 90 50 140 50 140 34 200 40 204 122 140 126 140 118 90 118 90 132 26 128
  rooms box 90 10 140 50 | poly 140 0 196 4 200 40 140 40 | poly 36 4 90 0 90 40 30 40
    | side: poly 160 80 202 80 204 122 160 125 | box 0 60 30 100
  front 60 130 115 118
  covers 88 50 92 60 88 110 92 118 138 50 142 58 138 108 142 118
ruin
  hall poly 10 10 170 10 170 50 163 62 172 74 160 88 168 100 150 130 10 130
  rooms row 10 10 50 130 3 | row 80 0 170 40 2
  rooms row 10 0 170 40 3 | row 10 40 50 130 2
  front 90 130 110 130
  covers 178 42 222 124
mill
  hall box 30 20 200 130
  rooms row 30 20 70 130 3 | row 160 20 200 130 2
  rooms row 30 20 70 130 2 | row 160 20 200 130 3
  front 100 130 130 130
  covers 84 -2 146 18
stilts
  hall box 20 20 210 120
  rooms row 20 20 60 120 2 | row 170 20 210 120 2 | row 60 20 90 50 1
  rooms row 20 20 60 120 2 | row 170 20 210 120 2 | row 140 20 170 50 1
  front 100 120 130 120

# Holes in the ground
cave
  hall rough oval 45 10 185 135
  rooms rough oval 8 4 72 58 | rough oval 2 52 62 104 | rough oval 160 0 224 54 | rough oval 168 78 228 132
    | rough oval 8 98 66 140
  rooms rough oval 6 14 70 68 | rough oval 8 82 72 136 | rough oval 154 0 218 52 | rough oval 170 46 230 98
    | rough oval 164 92 222 140
  front 115 134
  no windows
tunnel
  hall rough round 5 40 225 110 24
  rooms rough round 20 2 76 46 12 | rough round 140 2 196 46 12 | rough round 150 102 210 140 12
    | rough round 20 102 76 140 12 | rough round 90 4 144 44 12
  front 112 110
  no windows
  no hearth

# Camps
tent
  hall box 50 20 180 130 14 14 0 0
  rooms box 10 30 50 80 8 0 0 8 | box 10 80 50 120 8 0 0 8 | box 180 20 220 70 0 8 8 0
    | box 180 70 220 120 0 8 8 0 | box 90 -10 140 20 8 8 0 0
  front 115 130
  no windows
  no hearth
wagons
  hall poly 90 20 140 20 180 40 180 100 140 130 90 130 50 100 50 40
  rooms side: box 20 40 50 100 4 | box 180 40 210 100 4 | poly 140 20 156 -12 200 10 180 40
    | poly 50 40 30 10 74 -12 90 20 | box 90 -10 140 20 4
  front 115 130
  covers 34 104 88 150 142 104 196 150
  no windows
  no hearth
skids
  hall box 30 30 200 120
  rooms row 30 30 70 120 2 | row 160 30 200 120 2 | row 70 30 110 60 1
  front 115 120

# Boats
hull
  hall round 0 40 230 110 10 35 35 10
  rooms side: cut 185 40 230 110 1 | cut 0 40 50 110 2 | cut 145 40 185 70 1 | cut 50 40 80 70 1
  rooms side: cut 185 40 230 110 1 | cut 0 40 40 110 2 | cut 40 40 80 70 1 | cut 40 80 80 110 1
  front 110 110 130 110
  no hearth
scow
  hall box 5 30 225 110 6
  rooms cut 5 30 50 110 2 | cut 180 30 225 110 2 | row 50 30 80 60 1
  front 120 110 140 110
  no hearth
ship
  hall poly 0 45 30 33 70 30 150 30 186 36 212 52 230 75 212 98 186 114 150 120 70 120 30 117 0 105
  rooms side: cut 0 30 40 120 1 | cut 180 30 230 120 1 | cut 40 30 90 60 1 | cut 140 30 180 70 1
    | cut 150 80 180 120 1
  front 110 120
  no hearth
galley
  hall poly 0 44 14 32 40 30 186 30 216 42 236 70 216 98 186 110 40 110 14 108 0 96
  rooms side: cut 0 30 40 70 1 | cut 0 70 40 110 1 | cut 180 30 236 110 2 | cut 40 80 70 110 1
  front 115 110
  covers 42 0 180 28 46 112 98 124 128 112 178 124
  no hearth
side-wheeler
  hall poly 0 38 8 30 190 30 218 42 234 70 218 98 190 110 8 110 0 102
  rooms cut 0 30 40 110 2 | cut 180 30 234 110 2 | cut 40 30 70 60 1
  rooms cut 0 30 40 110 2 | cut 180 30 234 110 2 | cut 40 80 70 110 1
  front 150 110 160 110
  covers 72 8 128 28 72 112 128 126
  no hearth
stern-wheeler
  hall poly 10 30 196 30 222 42 236 70 222 98 196 110 10 110
  rooms cut 186 30 236 110 2 | cut 146 30 186 60 1 | cut 146 80 186 110 1 | cut 116 30 146 60 1
  front 100 110 120 110
  covers -16 32 8 108
  no hearth
ironclad
  hall box 5 30 225 110 10
  rooms cut 5 30 50 110 2 | cut 180 30 225 110 2 | cut 50 30 80 60 1
  front 120 110 140 110
  no hearth
raft
  hall box 20 30 210 120
  rooms side: box 170 30 210 70 | row 20 30 60 120 2 | box 170 80 210 120 | box 60 30 100 60
  front 115 120
  no hearth

# Trains
carriage
  hall box 70 100 200 130 0 4 4 0
  hall box 20 50 200 80 4
  hall box 20 0 70 30 4 0 0 4
  rooms side: round 20 100 70 130 15 0 0 15 | cage: box 20 0 70 20 4 0 0 0 | office: box 70 0 120 30
    | row 120 0 200 30 2
  front 185 130
  couple 192 110 198 120 22 60 28 70
  couple 192 60 198 70 22 22 28 28
  rails 15 65 115
  no hearth
twin-cars
  hall box 70 30 170 110
  hall box 20 30 210 60 4
  hall box 20 80 210 110 4
  hall box 170 60 180 80
  rooms side: box 20 80 70 110 4 0 0 4 | box 20 30 70 60 4 0 0 4 | box 170 30 220 60 0 4 4 0
    | box 170 80 220 110 0 4 4 0 | box -10 30 20 60 4
  front 120 110
  rails 45 95
  no hearth

# Things that were never meant to be houses
helmet
  hall round 40 0 190 130 70 70 20 20
  rooms side: cut 40 80 85 130 1 | cut 145 80 190 130 1 | back: cut 90 0 140 34 1 | cut 40 30 80 80 1
    | cut 150 30 190 80 1
  front 115 130
  covers 0 -16 44 44 186 -16 230 44
  no windows
tun
  hall poly 10 35 45 22 80 16 150 16 185 22 220 35 220 105 185 118 150 124 80 124 45 118 10 105
  rooms cut 10 10 50 130 2 | cut 180 10 220 130 2 | cut 140 10 180 50 1
  front 115 124
  covers 222 60 236 80
  no windows
  no hearth
whale
  hall poly 0 50 10 30 34 18 80 12 120 15 156 26 184 42 204 56 204 84 184 98 156 114 120 125 80 128 34 122 10
    110 0 90
  rooms side: cut 0 10 36 130 1 | back: cut 166 10 204 130 1 | cut 126 10 166 60 1 | cut 126 80 166 130 1
    | cut 96 10 126 50 1
  front 100 126
  covers 50 -10 92 12 44 128 78 150 214 30 244 60 214 80 244 112
  no hearth
comet
  hall rough oval 0 -2 165 142
  rooms side: rough round 156 50 206 90 12 | cut 0 20 44 120 2 | cut 116 0 170 50 1 | cut 116 92 170 140 1
  front 82 141
  no hearth
skull
  hall poly 115 -4 150 0 180 12 198 34 202 60 194 84 186 96 184 112 150 122 146 134 84 134 80 122 46 112 44 96
    36 84 28 60 32 34 50 12 80 0
  rooms side: oval 50 72 104 112 | oval 126 72 180 112 | back: oval 192 44 236 88 | oval -6 44 40 88
    | oval 182 8 224 50
  front 115 134
  covers 106 100 124 118 84 136 108 146 122 136 146 146
  no windows
  no mirror
  no hearth
hourglass
  hall poly 10 20 60 12 110 14 140 28 162 52 176 62 176 78 162 88 140 112 110 126 60 128 10 120
  rooms cut 10 0 50 140 3 | cut 50 0 100 46 1 | cut 100 0 150 46 1
  front 85 127
  covers 178 26 240 114
  no windows
  no hearth
cog
  hall oval 45 0 185 140
  rooms oval 12 6 70 56 | oval 0 50 54 96 | oval 160 6 218 56 | oval 170 78 226 128 | oval 16 90 68 136
  front 115 139
  no hearth
bottle
  hall poly 10 40 30 32 140 32 166 46 180 70 166 94 140 108 30 108 10 100
  hall box 170 60 214 80
  rooms side: cut 10 30 44 110 1 | box 44 2 94 32 6 6 0 0 | box 94 2 144 32 6 6 0 0
    | box 50 108 100 138 0 0 6 6 | box 100 108 140 138 0 0 6 6
  front 214 70
  no hearth
star
  hall oval 45 0 185 140
  rooms poly 60 32 60 72 4 62 -8 22 | poly 60 72 66 110 -4 122 4 62 | poly 170 32 238 22 226 62 170 72
    | poly 170 72 226 62 234 122 164 110 | poly 60 32 20 26 28 -10 84 10
  front 115 139
  no windows
  no hearth
knot
  hall round 55 10 175 130 50
  rooms oval 16 0 78 56 | oval 152 0 214 56 | oval 152 84 214 140 | oval 16 84 78 140 | oval 172 48 222 92
  front 115 130
  no windows
  no hearth
bubbles
  hall oval 45 0 185 140
  rooms oval 2 14 62 74 | oval 14 74 68 128 | oval 166 6 220 60 | oval 162 84 216 138 | oval 180 50 226 96
  front 115 139
  no hearth
cannon
  hall poly 0 55 10 38 30 30 200 40 200 100 30 110 10 102 0 85
  hall box 190 44 226 96
  rooms row 40 0 130 36 2 | row 40 104 130 140 2 | box 130 6 170 40
  front 226 70
  no windows
  no hearth
egg
  hall poly 15 70 19 44 32 22 54 7 82 2 114 6 146 16 176 30 200 46 213 62 213 78 200 94 176 110 146 124 114
    134 82 138 54 133 32 118 19 96
  rooms side: cut 176 0 215 140 1 | cut 15 0 55 140 2 | cut 130 0 176 56 1 | cut 55 0 100 36 1
  front 130 129
  no windows
  no hearth
bolt
  hall poly -6 0 120 -6 114 20 196 10 184 56 246 92 140 140 144 114 44 134 56 90 -6 84
  rooms cut -6 -6 40 90 2 | side: cut 180 56 246 130 1 | cut 140 10 196 56 1 | cut 40 -6 70 30 1
  front 94 124
  no hearth
hand
  hall round 10 20 140 130 30 0 0 40
  hall box 0 50 20 100
  rooms round 140 20 210 50 0 15 15 0 | round 140 50 226 80 0 15 15 0 | side: round 140 80 216 110 0 15 15 0
    | back: round 130 110 196 140 0 15 15 15 | poly 56 20 70 -2 84 -10 130 -10 138 -2 136 10 126 20
  front 0 75
  no windows
  no hearth
moon
  hall oval 50 5 180 135
  rooms flank 170 10 210 130 3 | flank 20 20 60 120 2
  front 115 134
  no hearth
page
  hall box 10 40 220 130
  rooms row 10 40 50 130 2 | row 180 40 220 130 2 | row 50 40 80 70 1
  front 115 130
  covers 10 -20 224 26
  no windows
  no mirror
  no hearth
"""

# NAME LENGTH DEPTH STANDS [NUMBER] [flat] [strip] [outer] [seats X Y …];
#
# A thing stands in the `middle` of the hall, at its `head`, by a `wall`, `about` the floor, as the `bar`,
# `by-bar`, `across` the hall, at the `entrance`, `outside` or in the `yard`. Or it is a `table`, a `pillar`
# or a `part` of other pictures. NUMBER is how many a landmark has. A `flat` thing can be walked over or
# under, a `strip` is repeated to fill its place, and an `outer` one needs an outer wall. `seats` are the
# places of gaming tables that stand on it.
THINGS = """
# Gaming tables and pillars
round 20 20 table; cask 20 20 table; octagon 20 20 table; oblong 20 20 table; planks 20 20 table;
post 6 6 pillar; pier 6 6 pillar; column 6 6 pillar;

# Bars
back-bar 48 22 part; stools 48 22 part; bar 48 22 bar; ram 60 22 bar; vault-door 48 24 bar; bier 48 22 bar;
silver-vein 56 22 bar; ferry-rail 60 22 bar;

# Furniture
barrel 6 6 wall 3; barrels 12 12 wall 2; crate 6 6 wall 3; crates 14 12 wall 2; chest 8 6 wall;
shelves 14 4 wall; desk 12 10 wall; bench 16 4 wall 3; couch 16 6 wall 2; hearth 14 6 wall; plant 8 8 wall 4;
statue 8 8 wall 2; coins 8 8 wall; cot 14 6 wall; nook 16 8 wall; piano 14 10 wall; stove 8 8 wall;
spittoon 4 4 wall 3; safe 8 8 wall; clock 6 6 wall; mirror 10 4 wall; brazier 8 8 about; sacks 14 8 wall 6;

# Parts of other pictures
person 6 6 part; flame 6 6 part; beast 20 8 part; profile 30 20 part; rubble 20 16 part; wagon 50 28 part;
paddle-wheel 52 14 part; track 10 14 part; hitching-rail 22 4 part; roof 20 40 part; cobbles 10 8 part;
ruts 16 6 part; pebbles 8 6 part; grass 6 4 part; scrub 8 8 part; bush 10 10 part; shade-tree 16 16 part;
pine 10 10 part; scree 8 10 part; wave 12 4 part; fish 10 6 part; puddle 14 8 part; reeds 6 8 part;
silt 10 6 part; twinkle 6 6 part; speck 2 2 part; cloud 20 8 part;

# Yards, outside the back way
boat 24 10 yard; pen 26 16 yard; cart 24 14 yard; graves 24 12 yard; steps 10 14 yard; ladder 8 14 yard;
catwalk 8 16 yard; drain 22 10 yard; heap 18 12 yard; beds 24 14 yard; maze 24 16 yard; pond 22 14 yard;
stall 18 12 yard;

# Landmarks: trades
meat-rail 56 30 middle flat; ham 8 12 part; washing 34 12 about 5 flat; tubs 12 12 wall 2; coal 24 14 wall 3;
coffins 18 8 wall 8; cells 26 18 wall 3; carts-overhead 44 22 middle flat; stone-god 40 22 head;
oven 38 30 head; vats 18 18 about 5; footprints 22 8 about 4 flat; visor 40 12 entrance; bear 26 16 by-bar;
prop-mast 44 14 middle; rags 16 10 wall 16 flat; painted-sea 70 24 head; herring 34 12 about 5 flat;
millstone 36 36 middle; horse 30 22 about; stalls 30 14 wall 2; well 26 26 middle flat;
waxworks 10 10 about 9; school-benches 26 20 about 3; blackboard 32 8 head;

# Landmarks: commerce
scales 80 32 middle seats -25 0 25 0; spice-sacks 16 12 wall 9; mainmast 18 44 middle flat;
clocks 26 8 wall 10; woolsacks 16 14 about 8; sea-chart 60 44 middle flat; globe 12 12 wall;
rostrum 28 18 head; lots 22 10 wall 6; great-casks 24 28 wall 4; grating 40 26 middle flat;
coin-press 32 26 middle; silver-dust 10 8 about 8 flat; figurehead 12 18 part; figureheads 12 16 wall 12;
ice-wall 76 16 head; carpets 26 18 about 6 flat; key 12 6 part; keys 26 12 wall 10; sail 56 40 middle flat;
wheat-column 30 30 middle; parcel 8 8 part; parcels 24 12 wall 9; ribs 8 22 wall 14 flat;
glass-case 28 28 middle; loom 80 26 middle;

# Landmarks: the nobility
opera-stage 104 42 head flat seats -36 3 -12 3 12 3 36 3; orange-trees 14 14 wall 10; rowers 22 8 wall 6;
canopy 28 20 head; lawn 52 40 middle flat; cake 36 36 middle; mirrors 20 6 wall 14; tigers 34 18 outside 4;
golden-bars 14 4 wall 14; effigies 16 10 wall 10; antlers 22 16 about 7 flat; vases 12 12 wall 10;
willow-plate 36 36 middle flat; bookcases 26 8 wall 12; chandelier 52 52 middle flat; throne 44 28 head;
carp 22 12 about 6 flat; shells 10 8 wall 8; painted-ceiling 52 38 middle flat; scaffold 26 14 wall 4;
stallion 42 42 middle flat; fountain 32 32 middle; hooves 14 16 about 6; choir 64 22 head;
silver-city 52 40 middle;

# Landmarks: beyond the world
ice-spires 16 16 about 5; last-thought 44 24 middle flat; falling-stones 18 16 about 7;
sand-column 22 22 by-bar; moon 34 34 outside; orrery 40 40 middle; ripples 40 32 middle flat;
lily-pads 12 12 about 5 flat; dragon 48 38 middle flat; eye 44 30 outside; dust-sheets 20 12 wall 9;
embers 14 6 wall 16 flat; star-core 32 32 middle flat; last-soul 40 10 head; waiting-benches 28 12 about 3;
threads 44 40 middle flat; sundial 44 44 middle flat; whales 42 20 outside 3;
bubble-stream 22 22 middle flat; roots 24 24 about 4 flat; glass-floor 40 40 middle flat;
asterisk 32 32 middle flat; shot 44 44 head; continents 52 44 middle flat; king-below 36 36 middle flat;
finger-pillars 14 14 wall 5; craters 18 18 about 3 flat;

# Landmarks: the frontier
false-front 130 6 entrance; tent-poles 6 6 about 2; cow 40 30 middle flat; tree 48 48 middle flat;
bottle 4 10 part; bottles 26 10 wall 14; campfire 26 26 middle; brands 28 10 wall 11; cannon 36 22 about;
county-line 12 6 across flat strip; school-bell 22 22 middle flat; chiles 32 12 about 6 flat;
skull 10 10 part; skull-arch 62 14 entrance; bones 20 10 wall 8; oxen 26 24 outside 2;
standpipe 26 26 middle; capstan 24 24 middle; ore-cart 36 14 about; staircase 44 36 head;
floor-cracks 30 12 about 5 flat; stamps 84 16 head; fire-buckets 8 10 about 14 flat; balcony 56 14 entrance;
four-poster 20 16 wall; long-mirror 80 10 head; shares 28 8 wall 11; ticker 22 20 middle;
hot-pool 46 38 middle; dome 52 52 middle flat; senate-desks 12 10 wall 7; arc-lamp 46 46 middle flat;
ship-figurehead 18 28 by-bar; helm 18 18 wall; band-on-cask 30 30 head; fretwork 24 8 wall 14 flat;
chandeliers 14 14 about 3 flat; bales 24 10 wall 12; smokestacks 16 44 middle; gilt-antlers 24 52 middle;
gunports 12 18 wall 6 outer; plate-glass 60 6 head; calliope 40 20 head; step 12 8 across flat strip;
buffalo 24 16 wall; plumes 8 8 wall 10; seam 96 6 middle flat; silver-spittoons 8 8 wall 12;
altar 22 12 wall; stained-glass 14 4 wall 10 outer; pews 20 12 wall 4; plush-chairs 18 8 wall 8;

# Only in plans that were kept before there were landmarks
carpet 14 40 part flat; pool 22 22 part; stage 30 14 part; stars 40 40 part flat;
"""
