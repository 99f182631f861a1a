# A venue's security, for the GM alone: the guards, their weakness, the cage, and what the boss's office holds and hides.
tables:
  # Opens the venue's Security section; 95 characters at most. Tier 1 carries clubs, tier 2 shotguns and tier 3 revolvers.
  ww-guards:
    replaces: hr-guards
    title: Guards
    audience: gm
    rows:
      tier 1:
        - "{{ [[1d3+1]] | words | cap }} mule skinners with axe handles are working off a bar bill."
        - "{{ [[1d3+2]] | words | cap }} brothers with wagon spokes sit on one bench, in order of size."
        - "{{ [[1d3+1]] | words | cap }} old buffalo hunters carry clubs. You can tell where they are with your eyes shut."
        - "{{ [[1d3+2]] | words | cap }} cowhands, paid off and broke, keep order with pick handles for their meals."
        - "{{ [[1d3+1]] | words | cap }} bartenders each keep a bung starter in reach, and can vault the bar with it."
        - "{{ [[1d3+1]] | words | cap }} discharged troopers with clubs still come at a fight in line abreast."
        - "{{ [[1d3+1]] | words | cap }} farm boys with singletrees apologise before and after."
        - "{{ [[1d3+2]] | words | cap }} loafers whittle by the door. What they are whittling is clubs."
        - "{{ [[1d3+1]] | words | cap }} blacksmith's hands come over after work, and bring the hammer handles."
        - "{{ [[1d3+2]] | words | cap }} losing candidates for sheriff patrol with clubs, each hoping to be noticed."
        - "{{ [[1d3+1]] | words | cap }} track layers with pick handles swing in turn, as they would at a spike."
        - "{{ [[1d3+1]] | words | cap }} bouncers with stove wood take their orders from the cook, by dinner bell."
      tier 2:
        - "{{ [[1d4+2]] | words | cap }} lookouts sit on high chairs with shotguns across their knees."
        - "{{ [[1d4+2]] | words | cap }} stagecoach guards with shotguns sway a little, though the room is still."
        - "{{ [[1d4+3]] | words | cap }} mine guards with shotguns search each other at the end of every shift."
        - "{{ [[1d4+2]] | words | cap }} special officers carry shotguns, and badges that the house had made."
        - "{{ [[1d4+2]] | words | cap }} drillers, deaf from blasting, carry shotguns and work by hand signals."
        - "{{ [[1d4+3]] | words | cap }} guards in new tailcoats carry sawn-off shotguns, which spoil the hang."
        - "{{ [[1d4+2]] | words | cap }} members of the vigilance committee attend with shotguns, and take minutes."
        - "{{ [[1d4+2]] | words | cap }} guards with shotguns are paid in mine shares, and are surly when prices fall."
        - "{{ [[1d4+3]] | words | cap }} volunteer firemen in red shirts carry shotguns, and race to be first to a fuss."
        - "{{ [[1d4+2]] | words | cap }} guards load their shotguns with rock salt, to spare the fittings."
        - "{{ [[1d4+2]] | words | cap }} failed prospectors with shotguns watch the winners with real feeling."
        - "{{ [[1d4+2]] | words | cap }} guards with shotguns walk a round, and ring a bell at each corner of it."
      tier 3:
        - "{{ [[1d4+4]] | words | cap }} agency detectives with revolvers pose as passengers, all in the same hat."
        - "{{ [[1d4+4]] | words | cap }} stewards wear white jackets, cut full on the left to cover a revolver."
        - "{{ [[1d4+4]] | words | cap }} express messengers with revolvers stand with their backs to the money."
        - "{{ [[1d4+4]] | words | cap }} pardoned road agents carry the line's revolvers, and know all the tricks."
        - "{{ [[1d4+4]] | words | cap }} veterans of both armies carry revolvers, and are posted on opposite sides."
        - "{{ [[1d4+4]] | words | cap }} former Rangers with revolvers say nothing from one stop to the next."
        - "{{ [[1d4+4]] | words | cap }} guards in the line's blue and gold wear revolvers on white lanyards."
        - "{{ [[1d4+4]] | words | cap }} quiet men with revolvers ask to see tickets, and remember every face."
        - "{{ [[1d4+4]] | words | cap }} guards with revolvers answer to an old lady who sits tatting by the cage."
        - "{{ [[1d4+4]] | words | cap }} deputies with revolvers change badges at each state line."
        - "{{ [[1d4+4]] | words | cap }} trick shots from a bankrupt circus carry revolvers, and long to be asked."
        - "{{ [[1d4+4]] | words | cap }} old cavalry sergeants with revolvers keep their feet through any jolt."

  # Follows ww-guards, and holds whoever they are; 90 characters at most.
  ww-security-gap:
    replaces: hr-security-gap
    title: The Gap in Security
    audience: gm
    rows:
      tier 1:
        - Yell "Stampede!" and every guard runs to see to a horse, for [[1d4+1]] rounds.
        - Any guard will go and look at the weather for {{ tier.min_stake * 2 }}.
        - No guard will hit a person who is holding a full bottle of the house's whiskey.
        - The guards take off their hats and shut their eyes for any hymn, all the verses.
        - A dogfight in the street empties the place of guards for [[1d4+1]] minutes.
        - Whoever carries an armload of firewood is let through any door.
        - "The stove smokes when the door is left open: +2 to palm at table C."
        - The guards have bets down at table B, and watch nothing else.
        - The guards will not follow anyone past the end of the lamplight.
        - A good long lie holds every guard for a minute (DC {{ tier.security_dc }} {{ ww_skills.lie }}).
        - The guards drink free, and after ten all attempts to sneak past are at +2.
        - One key fits every lock, and hangs behind the bar on a cow's horn.
      tier 2:
        - Cry "New strike!" and name a gulch. Half the guards quit on the spot.
        - At the shift whistle the crowd turns over, and for [[1d4+1]] minutes nobody is watched.
        - No guard will fire toward anyone who claims to be carrying blasting caps.
        - Anyone with a tripod and a notebook may go anywhere, and is helped with the doors.
        - Any guard will leave a post for ten minutes to look at a promising rock.
        - The guards are all new this week, and do not know the staff by sight.
        - "The evening blast at the mines makes the lamps dip: +2 to palm, once."
        - A guard's blind eye costs {{ tier.min_stake * 2 }}, and lasts five minutes.
        - The fire bell calls every guard to the street for [[1d4+1]] minutes. Its rope is outside.
        - "The guards never question a silk hat: +2 to lie while wearing one."
        - The shotguns are kept unloaded since the accident. Loading takes a round.
        - When a winner treats the house, the guards line up with everyone else.
      tier 3:
        - At each stop, all but one of the guards go to see who gets on, for [[1d4+2]] minutes.
        - The whistle drowns any noise for a round, and a steward can tell you when it is due.
        - A white jacket and a tray will pass any door. Spares hang by the pantry.
        - No guard may enter a passenger's compartment without the purser, who sleeps hard.
        - "Every start and stop jolts the room: +2 to palm, for anyone who is ready for it."
        - The guards obey any telegram signed by the line. Blank forms lie on the bar.
        - The guards are forbidden to draw while a stockholder is in the room. One share will do.
        - A call of "Hot cinder!" sends every guard for a bucket, for [[1d4+1]] rounds.
        - Nobody guards the roof. Crossing it is DC {{ tier.security_dc }} {{ ww_skills.sneak }}.
        - The guards change at the state line, and the new ones are told nothing.
        - Pay is two months behind, and {{ tier.min_stake }} buys any guard for the night.
        - A passenger who looks about to be sick is hurried through any door at all.

  # Printed after the label "Cage."; 70 characters at most.
  ww-cage:
    replaces: hr-cage
    title: The Cage
    audience: gm
    rows:
      tier 1:
        - The money is in a Dutch oven, and the cashier's feet are on the lid.
        - It is a cell from the old jail. The cashier has the only key.
        - The cashier keeps the money in a crate marked "Live Rattlers".
        - A stagecoach strongbox, already shot open once, is tied with rope.
        - The takings go in a churn. Getting them out is slow and loud.
        - The cashier sits behind barbed wire, with the money in a cigar box.
        - The money is in saddlebags, and the cashier wears them.
        - A gander is shut in with the cash drawer. Only the cashier is safe.
        - The takings hang down a dry well. The cashier works the crank.
        - The safe has no back, and stands against the wall to hide it.
      tier 2:
        - The safe weighs four tons. The combination is pencilled on top.
        - The cashier weighs dust over a carpet, which is burned each month.
        - It is a real mine cage, and drops to the cellar at a pull of a cord.
        - The money rides in a locked ore cart, on ten feet of track.
        - The takings are cast nightly into one brick, too heavy to run with.
        - The cashier sits inside an old boiler, and pays out by the fire door.
        - The safe has been through three fires, and opens only to a kick.
        - Two cashiers, who are not on speaking terms, each know half the code.
        - The cash box sits on a keg marked "Powder". The keg holds pickles.
        - The money is stacked in full view, behind plate glass an inch thick.
      tier 3:
        - The purser's safe is bolted to the frame, behind a gilt wicket.
        - The express box has two locks. One key waits at the end of the line.
        - The safe is painted with a view of Niagara, and weighs about as much.
        - The safe is on rollers, and shifts a little whenever the room does.
        - A lever by the cashier's knee floods the cage with live steam.
        - The cashier pays in new notes, ironed, from a rosewood cabinet.
        - The safe has a time lock, set to the time of a city far to the east.
        - Money travels to the safe by brass tube, with a sound like a kiss.
        - The gold is in mail sacks, so that to touch it is a federal matter.
        - The cashier's grille drops shut if anyone leans on the counter.

  # Printed after the label "Office."; 70 characters at most. It is colour, and never evidence against the boss.
  ww-office:
    replaces: hr-office
    title: In the Office
    audience: gm
    rows:
      tier 1:
        - "{{ [[2d4+2]] | words | cap }} pawned saddles fill it, each tagged with a first name."
        - An orphan calf is being raised behind the desk, and bawls at callers.
        - The desk is a door on two kegs, and still has its knob.
        - A seed catalogue lies open at the roses, much thumbed.
        - A lard can holds every bullet dug out of the bar, with dates.
        - Letters wait in a boot for hands who never came back up the trail.
        - Spare window sashes are stacked to the ceiling, ready glazed.
        - The only bathtub in town is here, with the accounts in it.
        - A brand book lists every outfit on the trail, and how each behaves.
        - A hen is setting in the top drawer, on {{ tier.min_stake * 8 }} in change.
        - The town's one law book props up the stove.
        - A dentist's chair, taken for a debt, is the only seat.
      tier 2:
        - Ore samples hold down every paper. The doorstop is worth {{ tier.min_stake * 8 }}.
        - A glass model shows every tunnel under the town, in coloured thread.
        - Deeds to [[2d6+6]] lost claims hang on a spike. None has paid yet.
        - A stock ticker chatters into a laundry basket.
        - A grand piano, too wide for the hall door, serves as the desk.
        - A tray of pawned gold teeth is sorted by size.
        - A map of the town shows a university, two parks and a harbour.
        - A canary hangs by the desk, retired from the mines with a cough.
        - A packed trunk stands ready in case of fire, as in every office here.
        - A case of champagne is labelled "For when the railroad comes".
        - The owner's portrait has had a bigger diamond painted in, twice.
        - A telephone, the first in town, waits for there to be a second.
      tier 3:
        - Pigeonholes hold [[2d6+3]] pawned watches, each set to a different town.
        - A route map has a pin for each passenger put off, far from any dot.
        - An album holds photographs of known sharps, several of them signed.
        - Unclaimed trunks line one wall. One holds evening dress for four.
        - A rack of surrendered derringers is tagged like a cloakroom.
        - The desk has a rail round it, and the inkwell swings on gimbals.
        - A speaking tube runs to the engineer, who does what it says.
        - A box of sleeve holdouts, taken from guests, is kept to train staff.
        - "{{ [[1d4+1]] | words | cap }} blank passes are good for any journey on the line."
        - A silver cup for a record run is full of collar studs.
        - A shelf holds the statutes of six states, with the gaming laws marked.
        - A berth folds down over the desk. It has never been slept in.

  # How the hidden exit is concealed or where it goes. Printed after the label "Bolt-hole."; 60 characters at most.
  # It may be in any of several rooms, so a row that names furniture is rolled only when the plan has that next to it.
  ww-bolt-hole:
    replaces: hr-bolt-hole
    title: The Bolt-Hole
    audience: gm
    rows:
      tier 1:
        - A buffalo robe on the wall has nothing behind it.
        - The woodbox fills from outside, and empties that way too.
        - text: A trapdoor under the cot leads to the cyclone cellar.
          when: plan.by_bolt_hole | default('cot') == 'cot'
        - A badger began it, and the house had it widened.
        - Three boards hang by one nail each, and swing aside.
        - It is behind a feed-store calendar six years old.
        - text: A flour barrel covers it. You come out white.
          when: plan.by_bolt_hole | default('barrel') == 'barrel'
        - It comes up in the livery stable, under a quiet mare.
        - Pull down on the left horn of the mounted steer.
        - It ends in the graveyard, at a grave marked "Back Soon".
      tier 2:
        - A prospect hole under the rug joins the old workings.
        - text: An ore bucket behind the bookcase goes down forty feet.
          when: plan.by_bolt_hole | default('shelves') == 'shelves'
        - The big oil painting of Venus slides to the left.
        - It comes out in a bathhouse, in the third stall.
        - text: A shaft under the desk has a ladder, short three rungs.
          when: plan.by_bolt_hole | default('desk') == 'desk'
        - text: The specimen cabinet turns when the fool's gold is lifted.
          when: plan.by_bolt_hole | default('shelves') == 'shelves'
        - A greased plank runs down inside the coal chute.
        - It ends in the assay office, behind the furnace.
        - text: The fireplace is painted tin, and opens like a gate.
          when: plan.by_bolt_hole | default('hearth') == 'hearth'
        - An air shaft with rungs comes up under the bandstand.
      tier 3:
        - An upright trunk is bolted to the wall and has no back.
        - The upper berth folds shut and tips you out on the roof.
        - The washstand swings out on a ledge a foot wide.
        - A hatch under the carpet leads to the ice locker.
        - The framed timetable slides up, and the night blows in.
        - The linen chute ends in a hamper, put off at the next stop.
        - Ring for the steward three times and the panel unlatches.
        - text: The pier glass opens on the next compartment's wardrobe.
          when: plan.by_bolt_hole | default('mirror') == 'mirror'
        - A false ventilator lets out among the baggage.
        - The skylight has a silk bell rope that will bear one person.
