//! What each event looks and sounds like.

use stage::effects::{Burst, Effects};
use stage::sound::{Note, Wave};

use super::hand::Hand;
use super::palette::{FLOW, LAMP};
use super::rig::Rig;
use super::words::refusal;
use crate::rules::board::{Goal, Role};
use crate::rules::moves::Move;
use crate::rules::{Dive, Event};

const RATCHET: &[Note] = &[
    Note::new(Wave::Noise, 900.0, 0.05, 0.12),
    Note::new(Wave::Triangle, 150.0, 0.16, 0.3).gliding_to(95.0).after(0.07),
];
const CLUNK: &[Note] = &[
    Note::new(Wave::Sine, 120.0, 0.25, 0.45).gliding_to(55.0),
    Note::new(Wave::Noise, 500.0, 0.1, 0.12),
];
const LATCH: &[Note] = &[
    Note::new(Wave::Square, 620.0, 0.04, 0.05),
    Note::new(Wave::Square, 410.0, 0.05, 0.05).after(0.05),
];
const THUD: &[Note] = &[Note::new(Wave::Triangle, 80.0, 0.18, 0.35).gliding_to(60.0)];
const GURGLE: &[Note] = &[Note::new(Wave::Sine, 196.0, 0.16, 0.1).gliding_to(294.0)];
const BELL: &[Note] =
    &[Note::new(Wave::Sine, 392.0, 1.2, 0.16), Note::new(Wave::Sine, 1180.0, 0.5, 0.04)];
const SONAR: &[Note] = &[
    Note::new(Wave::Sine, 1175.0, 0.9, 0.1),
    Note::new(Wave::Sine, 1160.0, 0.7, 0.03).after(0.35),
];
const HEART: &[Note] =
    &[Note::new(Wave::Sine, 62.0, 0.16, 0.6), Note::new(Wave::Sine, 52.0, 0.2, 0.45).after(0.2)];
const GROAN: &[Note] = &[
    Note::new(Wave::Triangle, 73.0, 2.8, 0.25).gliding_to(49.0),
    Note::new(Wave::Sine, 208.0, 2.2, 0.05).gliding_to(139.0).after(0.3),
    Note::new(Wave::Noise, 140.0, 2.5, 0.1),
];
const WAKING: &[Note] = &[
    Note::new(Wave::Triangle, 98.0, 2.2, 0.25),
    Note::new(Wave::Sine, 294.0, 1.8, 0.14).after(0.12),
    Note::new(Wave::Sine, 494.0, 1.6, 0.12).after(0.26),
    Note::new(Wave::Sine, 740.0, 1.6, 0.08).after(0.42),
];
/// The light climbs this scale as it gets further from its pump.
const SCALE: [f32; 10] = [1.0, 1.125, 1.25, 1.5, 1.667, 2.0, 2.25, 2.5, 3.0, 3.333];
const SPARKS: Burst = Burst { count: 14, reach: 60.0, size: 2.0, seconds: 0.9 };
/// On a board with more cells than this, only some of the pieces are heard.
const CHORUS: usize = 32;

pub fn react(event: Event, dive: &Dive, rig: &Rig, hand: &mut Hand, effects: &mut Effects) {
    let board = &dive.board;
    let pan =
        |place| (rig.on_screen(board, place).0.x / rig.lens.size.x * 2.0 - 1.0).clamp(-1.0, 1.0);
    match event {
        // An edit later in the same tick may have shrunk the board.
        Event::Moved(step) if step.places().iter().any(|&place| place >= board.cells.len()) => {}
        Event::Moved(step) => {
            let [from, to] = step.places();
            (hand.selected, hand.remark, hand.last_turn) = (Some(to), None, None);
            hand.chosen_at = None;
            if !hand.shows(board, to) {
                hand.reveal(to, board, rig);
            }
            let sound = match step {
                Move::Turn(_, turn) => {
                    hand.sways[to].lag(turn);
                    hand.last_turn = Some(turn);
                    RATCHET
                }
                Move::Carry(..) => {
                    hand.sways.swap(from, to);
                    for [was, is] in [[from, to], [to, from]] {
                        let ((left, size), (reached, usual)) =
                            (rig.locate(board, was), rig.locate(board, is));
                        let sway = &mut hand.sways[is];
                        (sway.shift, sway.swell) =
                            (sway.shift + left - reached, (1.0 + sway.swell) * size / usual - 1.0);
                    }
                    CLUNK
                }
                Move::Lock(_) => LATCH,
            };
            effects.play(sound, 1.0 + (to % 5) as f32 * 0.04, pan(to));
        }
        Event::Refused(why) => {
            hand.say(refusal(why));
            effects.play(THUD, 1.0, 0.0);
        }
        Event::Lit(place) if place < board.volume() => {
            let pitch =
                SCALE[usize::from(dive.flow.lights[place].steps.unwrap_or(0)) % SCALE.len()];
            let (at, width) = rig.on_screen(board, place);
            let heard = place % board.volume().div_ceil(CHORUS) == 0;
            let is_lamp = board.cells[place].role == Role::Lamp && hand.shows(board, place);
            if is_lamp && (heard || board.goal == Goal::Lamps) {
                effects.ripple(at, LAMP, width * 0.9, 0.8);
                effects.burst(at, LAMP, Burst { reach: width * 0.8, ..SPARKS });
                effects.play(BELL, pitch, pan(place));
                hand.sways[place].swell = 0.25;
            } else if heard {
                effects.play(GURGLE, pitch, pan(place));
            }
        }
        Event::Lit(_) => {}
        Event::Hinted => {
            dive.hinted_move().into_iter().for_each(|step| {
                hand.reveal(step.places()[1], board, rig);
                hand.selected = Some(step.places()[0]);
            });
            effects.play(SONAR, 1.0, 0.0);
        }
        Event::Edited => effects.play(LATCH, 1.3, 0.0),
        Event::Began => {
            hand.empty(dive);
            hand.drawer = None;
            effects.play(GROAN, 1.0, 0.0);
        }
        Event::Blazed => {
            (hand.selected, hand.peel) = (None, None);
            effects.ripple(rig.lens.centre, FLOW, rig.lens.size.min_element() * 0.7, 1.4);
            effects.play(WAKING, 1.0, 0.0);
        }
        Event::Gasped => effects.play(HEART, 1.0, 0.0),
        Event::Drowned => effects.play(GROAN, 0.7, 0.0),
    }
}
