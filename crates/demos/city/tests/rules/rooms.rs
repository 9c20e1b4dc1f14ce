use city::view::peek::Peek;
use city::view::rooms::KINDS;
use city::view::town::Town;
use glam::{Vec3, vec3};

/// Looks at a point of the hotel's south-east corner room from some way off.
fn look(town: &Town, offset: Vec3) -> Peek {
    let middle = vec3(23.5, -62.1, 18.3);
    Peek::new(town, middle + offset, -offset, 1.0).expect("the hotel is there")
}

#[test]
fn a_corner_room_is_the_same_room_from_either_street() {
    let town = Town::new(1);
    let [south, east] = [Vec3::Y, Vec3::X].map(|way| look(&town, way * 6.0));
    assert_eq!((south.normal().round(), east.normal().round()), (Vec3::Y, Vec3::X));
    assert_eq!((south.cell, south.room.kind), (east.cell, east.room.kind));
    assert_eq!(south.place(vec3(0.1, 0.8, 0.3)), east.place(vec3(0.1, 0.8, 0.3)));
}

#[test]
fn the_back_wall_is_a_room_deep_and_slides_as_the_eye_moves() {
    let town = Town::new(1);
    let [ahead, aside] = [0.0, 1.5].map(|x| look(&town, vec3(x, 6.0, 0.0)));
    assert!((ahead.entry.distance(ahead.exit) - 4.6).abs() < 1e-2);
    assert!(aside.entry.x > ahead.entry.x + 0.4 && aside.exit.x < ahead.exit.x - 0.4);
}

#[test]
fn one_wall_has_every_kind_of_room_and_their_furniture_fits() {
    let hotel = look(&Town::new(1), Vec3::Y * 6.0).building;
    let cells = (0..48).map(|cell| vec3((cell % 6) as f32, 3.0, (cell / 6) as f32));
    let kinds: Vec<_> = cells.map(|cell| hotel.room(cell, 1.0).kind).collect();
    assert!((0..KINDS.len()).all(|kind| kinds.contains(&kind)));
    for (_, low, high) in KINDS.iter().flat_map(|kind| kind.1) {
        assert!(low.iter().zip(high).all(|(&low, high)| low < high && high < 100));
    }
}
