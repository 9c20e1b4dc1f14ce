//! The link format.

use crate::support::Claps;
use playback::Setup;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use stage::link::{LARGEST_SEED, LONGEST, Link};

fn parse(text: &str) -> Result<Link, String> {
    Link::parse::<Claps>(text, 0).map_err(|error| error.to_string())
}

#[test]
fn version_1_reads_back_exactly() {
    let text = "v=1&scene=yard&seed=42&wind=-0.3&level=4&at=90&bot=0&xray=1";
    let link = parse(text).unwrap();
    assert_eq!((link.setup.scene.name, link.setup.seed, link.xray), ("yard", 42, true));
    assert_eq!(link.to_string(), text);
}

#[test]
fn case_order_spacing_and_escapes_change_nothing() {
    let clean = parse("v=1&scene=yard&seed=42");
    for messy in [
        "#Seed=42&SCENE=Yard&v=1",
        " #v=1 & scene = yard&&seed=42\r\n",
        "v=1&scene=%79ard&seed=42%20&",
    ] {
        assert_eq!(parse(messy), clean, "{messy}");
    }
}

#[test]
fn a_number_may_be_written_in_any_usual_way() {
    let wind = |text: &str| {
        let link = parse(&format!("v=1&wind={text}")).ok()?;
        link.setup.params.iter().find(|(param, _)| param.name == "wind").map(|(_, value)| value)
    };
    let spellings = [".5", "-.5", "1.", "00.250", "5E-1", "0.03e1", "0.30000000000000004441"];
    let steps = (-1000..=1000).map(|step| (step as f32 / 1000.0).to_string());
    for text in steps.chain(spellings.map(String::from)) {
        assert_eq!(wind(&text), Some(text.parse().unwrap()), "{text}");
    }
    for text in ["", ".", "-", ".-5", "0.1.2", "1e", "nan", "inf", "0.é", "1e999"] {
        assert_eq!(wind(text), None, "{text}");
    }
}

#[test]
fn each_refusal_names_its_cause() {
    for (text, cause) in [
        ("scene=yard", "no version"),
        ("v=2&board=abc", "version, 2, is newer"),
        ("v=1&scene=ya", "no scene “ya”; the scenes are hall, yard"),
        ("v=1&seed=", "“seed” must be a whole number"),
        ("v=1&seed=9007199254740992", "“seed” must be a whole number"),
        ("v=1&wind=1,5", "“wind” must be a number from -2 to 2"),
        ("v=1&wind=nan", "“wind” must be a number"),
        ("v=1&gust=1", "no parameter “gust”"),
        ("v=1&seed=1&seed=2", "“seed” twice"),
        ("v=1&at=3601", "“at” must be a whole number from 0 to 3600"),
        ("v=1&made=1-1b", "nothing that can be made"),
        ("v=1&xray=maybe", "must be 0 or 1"),
        (&format!("v=1&seed={}", "1".repeat(LONGEST)), "longer than 65536"),
    ] {
        let message = parse(text).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
    assert!(parse(&format!("v=1&{}=1", "x".repeat(9000))).unwrap_err().len() < 200);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_set_up_survives_a_link(seed in 0..=LARGEST_SEED, wind in -2.0..2.0_f64, xray: bool) {
        let mut link = Link { setup: Setup::new::<Claps>(seed), xray, at: 0, bot: true };
        link.setup.params.set("wind", wind).unwrap();
        prop_assert_eq!(parse(&link.to_string()), Ok(link));
    }

    #[test]
    fn any_text_is_read_or_refused(text in "(v=1&)?((seed|wind|scene|é|%ff|%)[=&]?[-0-9a-z.]{0,4}&?){0,5}") {
        if let Ok(link) = parse(&text) {
            prop_assert_eq!(parse(&link.to_string()), Ok(link));
        }
    }
}
