//! State machines.

use ai::fsm::{Chart, Edge, Machine, Transition};

const KETTLE: Chart<u8, u32> = Chart {
    states: &[(0, "Cold"), (1, "Warm"), (2, "Boiling")],
    transitions: &[
        Transition::new(&[0, 1], 2, "it boiled", |&heat| heat >= 100),
        Transition::new(&[0], 1, "it warmed", |&heat| heat >= 30),
    ],
};

#[test]
fn the_first_transition_that_applies_wins() {
    assert_eq!(Machine::new(0).update(&KETTLE, &100), Some(2));
    assert_eq!(Machine::new(0).update(&KETTLE, &50), Some(1));
}

#[test]
fn a_transition_applies_only_from_its_own_states() {
    let mut machine = Machine::new(2);
    assert_eq!(machine.update(&KETTLE, &50), None);
    assert_eq!(machine.state(), 2);
}

#[test]
fn the_report_gives_the_chart_the_time_in_state_and_the_reason() {
    let mut machine = Machine::new(0);
    assert_eq!(machine.report(&KETTLE).last, None);
    for heat in [10, 40, 100, 100, 100] {
        machine.update(&KETTLE, &heat);
    }
    let report = machine.report(&KETTLE);
    assert_eq!((report.states[report.current], report.updates_in_state), ("Boiling", 2));
    assert_eq!(report.last, Some(Edge { from: 1, to: 2, reason: "it boiled" }));
    assert_eq!(report.edges.len(), 3);
}
