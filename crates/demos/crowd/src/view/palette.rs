//! A harbour town at dusk, seen from the air. The ground is cool and dim so that the crowd glows.

use ai::steering::Behaviour;
use stage::paint::Colour;

use crate::rules::Brush;

pub const NIGHT: Colour = Colour::hex(0x070c18);
pub const STREET: Colour = Colour::hex(0x131b2e);
pub const KERB: Colour = Colour::hex(0x27324f);
pub const RIVER: Colour = Colour::hex(0x123f5e);
pub const RIPPLE: Colour = Colour::hex(0x63b7ee);
pub const ROOFS: [Colour; 5] = [
    Colour::hex(0x4a4468),
    Colour::hex(0x3b4868),
    Colour::hex(0x5c4660),
    Colour::hex(0x36405e),
    Colour::hex(0x674b5c),
];
pub const SUNSET: Colour = Colour::hex(0xffb9a8);
pub const CHALK: Colour = Colour::hex(0xe9e4f5);

/// An agent at full speed.
pub const FREE: Colour = Colour::hex(0x8ff3e4);
/// One that is held up. It is also the demo's accent.
pub const JAMMED: Colour = Colour::hex(0xff7d9b);
/// The second team, and whatever is between the two above.
pub const LILAC: Colour = Colour::hex(0xb9a2ff);
pub const GOAL: Colour = Colour::hex(0xc8f77c);
pub const REPAIR: Colour = Colour::hex(0xff7a45);

pub fn brush(brush: Brush) -> Colour {
    match brush {
        Brush::Wall => CHALK,
        Brush::Water => RIPPLE,
        Brush::Clear => FREE,
        Brush::Restore => LILAC,
    }
}

pub fn force(behaviour: Behaviour) -> Colour {
    use Behaviour::*;
    match behaviour {
        FollowField | FollowPath | Seek | Arrive | Pursue => GOAL,
        Separation => JAMMED,
        Alignment => RIPPLE,
        Cohesion => FREE,
        Flee | Sidestep => REPAIR,
        Wander => LILAC,
        AvoidWalls => CHALK,
    }
}
