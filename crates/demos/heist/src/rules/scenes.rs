//! The ways to start: the campaign, or one later job with the shopping already done.

use playback::Scene;

const fn job(name: &'static str, title: &'static str, goal: &'static str) -> Scene {
    Scene { name, title, goal }
}

/// The campaign, and then a scene for each bank after the first, in order.
pub const SCENES: &[Scene] = &[
    job("campaign", "Campaign", "Plan a way to the vault and back to the van, unseen."),
    job("locks", "Job 2: Locks", "Open the doors, rob the vault and get back to the van."),
    job("cameras", "Job 3: Cameras", "Jam the camera, rob the vault and get back to the van."),
    job("gold", "Job 4: Gold", "Drill the vault unheard, and carry the gold to the van."),
    job("sentry", "Job 5: Sentry", "Draw the sentry off, rob the vault and get back to the van."),
    job("big-job", "Job 6: Big job", "Cut the beams, drill the vault and get everyone out."),
];
