//! The things in a bank that the crew can work on, and what the work takes.

use glam::IVec2;
use inventory::Inventory;
use serde::Serialize;

use super::catalogue::{Intel, Item, Member};
use super::facing::Facing;
use super::tuning::{BLACKOUT, Beat};

/// What keeps a door shut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lock {
    /// A keyhole.
    Keyed,
    /// A card reader.
    Reader,
    /// A vault with a combination.
    Dial,
    /// A vault that has to be drilled.
    Steel,
}

/// What a fixture is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A locked door, worked from a cell beside it.
    Door(Lock),
    /// A camera that swings about this direction. It cannot see the cell under it.
    Camera(Facing),
    /// A beam that raises the alarm when it is crossed.
    Beam,
    /// Turns every beam off for a while.
    Switch,
    /// A cupboard. Nobody in it can be seen.
    Hide,
    /// Something to steal.
    Loot(Item),
}

/// One thing in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fixture {
    /// Where it is.
    pub cell: IVec2,
    /// What it is.
    pub kind: Kind,
}

/// How a member goes about a fixture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Work {
    /// What it is done with.
    pub tool: Option<Item>,
    /// How long it takes.
    pub beats: Beat,
    /// How many cells its noise carries.
    pub loudness: u8,
}

/// Why a step cannot be carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Snag {
    /// It takes this, and the member has none.
    Needs(Item),
    /// The loot does not fit in the member's pack.
    Overloaded,
    /// A door on the way is still locked.
    Locked,
    /// The crew know no way there.
    NoWay,
}

impl Kind {
    /// The card that shows it.
    pub fn intel(self) -> Intel {
        match self {
            Self::Door(Lock::Keyed | Lock::Reader) => Intel::Locks,
            Self::Door(Lock::Dial | Lock::Steel) | Self::Loot(_) => Intel::Vault,
            Self::Camera(_) | Self::Beam | Self::Switch => Intel::Cameras,
            Self::Hide => Intel::Floor,
        }
    }

    /// What it would take `member`, with the quietest tool in `pack` that will do.
    pub fn work(self, member: Member, pack: &Inventory<Item>) -> Result<Work, Snag> {
        let by_hand = |beats| Ok(Work { tool: None, beats, loudness: 0 });
        let with = |tool, beats, loudness| {
            let work = Work { tool: Some(tool), beats, loudness };
            (pack.count(tool) > 0).then_some(work).ok_or(Snag::Needs(tool))
        };
        let faster = |expert, times| if member == expert { times } else { 1 };
        match self {
            Self::Door(Lock::Keyed) => with(Item::Lockpick, 12 / faster(Member::Pike, 3), 2)
                .or_else(|snag| with(Item::Drill, 10, 8).or(Err(snag))),
            Self::Door(Lock::Reader) => with(Item::Keycard, 2, 0),
            Self::Door(Lock::Dial) => by_hand(16 / faster(Member::Wren, 2)),
            Self::Door(Lock::Steel) => with(Item::Drill, 28 / faster(Member::Wren, 2), 8),
            Self::Camera(_) => with(Item::Jammer, 4, 0),
            Self::Loot(item) if pack.admits(item, 1).is_err() => Err(Snag::Overloaded),
            Self::Switch | Self::Loot(_) => by_hand(2),
            Self::Hide | Self::Beam => by_hand(1),
        }
    }

    /// Changes a pack as finishing `work` here does.
    pub fn settle(self, work: Work, pack: &mut Inventory<Item>) {
        // `work` has checked both, and nothing else touches the pack meanwhile.
        if let Some(tool) = work.tool.filter(|tool| tool.is_used_up()) {
            let _ = pack.remove(tool, 1);
        }
        if let Self::Loot(item) = self {
            let _ = pack.add(item, 1);
        }
    }
}

/// How long the beams stay off when `member` throws the switch.
pub fn blackout(member: Member) -> Beat {
    if member == Member::Juno { BLACKOUT * 3 / 2 } else { BLACKOUT }
}
