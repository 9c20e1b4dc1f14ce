//! Every mesh, and its place in the list that the stage keeps.

mod country;
mod figures;
mod parts;
mod works;

use stage::space::Mesh;

pub use self::figures::Detail;
pub use self::works::flagstaff;
use crate::rules::War;
use crate::rules::buildings::Work;
use crate::rules::troops::Troop;

/// A mesh.
#[derive(Clone, Copy)]
pub enum Model {
    Ground,
    Woods,
    Hills,
    Banner,
    Arrow,
    Rubble,
    Peasant,
    Doors,
    Work(Work),
    Figure(Troop, Detail),
}

impl Model {
    /// Its place in [`meshes`].
    pub fn index(self) -> usize {
        match self {
            Self::Ground => 0,
            Self::Woods => 1,
            Self::Hills => 2,
            Self::Banner => 3,
            Self::Arrow => 4,
            Self::Rubble => 5,
            Self::Peasant => 6,
            Self::Doors => 7,
            Self::Work(work) => 8 + work as usize,
            Self::Figure(troop, detail) => 15 + 3 * troop as usize + detail as usize,
        }
    }
}

pub fn meshes(war: &War) -> Vec<Mesh> {
    let mut meshes = vec![
        country::ground(war),
        country::woods(war),
        country::hills(war),
        figures::banner(),
        figures::arrow(),
        works::rubble(),
        figures::peasant(),
        works::doors(),
    ];
    meshes.extend([Work::Keep].into_iter().chain(Work::BUILT).map(works::work));
    for troop in Troop::TRAINED.into_iter().chain([Troop::HorseArchers]) {
        meshes.extend(
            [Detail::Near, Detail::Middle, Detail::Far].map(|it| figures::figure(troop, it)),
        );
    }
    meshes
}
