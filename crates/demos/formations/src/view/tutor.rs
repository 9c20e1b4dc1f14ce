//! The guided first minute. Each lesson follows from the state, so a rewind takes it back too.

use playback::TICKS_PER_SECOND;
use stage::Frame;
use stage::input::Device;

use super::controls::{Control, Tool};
use super::staff::Staff;
use crate::rules::buildings::Work;
use crate::rules::troops::{Side, Troop};
use crate::rules::{Mission, War};

/// No lesson is given after this many seconds: in the first chapter, and in the other scenes.
const UNTIL: [u32; 2] = [140, 45];

/// What the player should do next, and the button that does it.
pub fn lesson(staff: &Staff, frame: &Frame<War>) -> Option<(&'static str, Option<Control>)> {
    let (war, touch) = (frame.game, frame.device == Device::Touch);
    let guided = war.mission == Mission::Chapter(1);
    if frame.autopilot || frame.xray || war.tick > UNTIL[usize::from(!guided)] * TICKS_PER_SECOND {
        return None;
    }
    let built = |work| war.town.buildings.iter().filter(|it| it.work == work).count();
    let build = |work, words| Some((words, Some(Control::Take(Tool::Build(work)))));
    let train = |troop, words| Some((words, Some(Control::Train(troop))));
    let has = |troop, count| {
        let fielded =
            war.formations.iter().filter(|it| it.side == Side::Keep && it.troop == troop).count();
        fielded + war.town.recruits.iter().filter(|it| it.troop == troop).count() >= count
    };
    match () {
        () if war.tally.orders == 0 && staff.selected.is_empty() => Some((
            if touch {
                "The blue soldiers are yours. Tap a formation to select it."
            } else {
                "The blue soldiers are yours. Click a formation, or drag a box round several."
            },
            None,
        )),
        () if war.tally.orders == 0 => Some((
            if touch {
                "Tap the ground to march there, or an enemy to attack."
            } else {
                "Right-click the ground to march there, or an enemy to attack."
            },
            None,
        )),
        () if war.mission == Mission::Siege && !has(Troop::Spearmen, 3) => train(
            Troop::Spearmen,
            "Keep training. Spearmen beat riders, and the horde is mostly riders.",
        ),
        () if war.mission == Mission::Siege && built(Work::Farm) < 3 => build(
            Work::Farm,
            "More soldiers need more food. Build a farm, and close the gap in the wall.",
        ),
        () if !guided => None,
        () if built(Work::Farm) == 0 => {
            build(Work::Farm, "Soldiers eat. Build a farm inside the dotted border.")
        }
        () if built(Work::Camp) == 0 => build(
            Work::Camp,
            "Build a camp right beside the trees, for wood. One by the rocks gives stone.",
        ),
        () if built(Work::Barracks) == 0 => {
            build(Work::Barracks, "Build a barracks, to train more soldiers.")
        }
        () if !has(Troop::Archers, 1) => {
            train(Troop::Archers, "Train archers. Keep them behind your spearmen.")
        }
        () if built(Work::Tower) == 0 => {
            build(Work::Tower, "Build a tower near the border. It shoots, and widens your land.")
        }
        () if built(Work::Wall) == 0 => build(
            Work::Wall,
            "Drag out a wall. Riders must go round it or break it, and arrows fly over.",
        ),
        () if war.waves().next()?[0].tick() > war.tick => Some((
            if touch {
                "Red arrows will show the horde’s road. Select your army, press Face, and draw a line across it."
            } else {
                "Red arrows will show the horde’s road. Select your army and right-drag a line across it."
            },
            None,
        )),
        () => None,
    }
}
