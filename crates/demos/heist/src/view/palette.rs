//! A cyanotype on a walnut desk, under one lamp.

use stage::paint::Colour;

use crate::rules::catalogue::Member;
use crate::rules::guard::State;

pub const WALNUT: Colour = Colour::hex(0x24160f);
pub const GRAIN: Colour = Colour::hex(0x4a2e1b);
pub const LAMP: Colour = Colour::hex(0xffd9a0);
pub const PAPER: Colour = Colour::hex(0x14477f);
pub const DEEP: Colour = Colour::hex(0x0a2850);
pub const NIGHT: Colour = Colour::hex(0x030a18);
pub const CHALK: Colour = Colour::hex(0xdff1ff);
pub const CYAN: Colour = Colour::hex(0x62dcff);
pub const AMBER: Colour = Colour::hex(0xffb347);
pub const RED: Colour = Colour::hex(0xff5566);
pub const GOLD: Colour = Colour::hex(0xffdf6b);
pub const MINT: Colour = Colour::hex(0x8ff5c0);

pub fn member(member: Member) -> Colour {
    [CYAN, Colour::hex(0xb4f56e), Colour::hex(0xff9fe0), Colour::hex(0xc0a8ff)][member as usize]
}

/// A guard's torch reddens as they get warmer.
pub fn guard(state: State) -> Colour {
    match state {
        State::Patrolling | State::Return => AMBER,
        State::Investigate | State::Search => AMBER.mix(RED, 0.5),
        State::Suspicious | State::Alarm => RED,
    }
}
