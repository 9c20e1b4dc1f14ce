//! What the bot builds and trains.

use glam::{IVec2, Vec2};
use playback::TICKS_PER_SECOND;

use crate::rules::War;
use crate::rules::buildings::{Plot, Work};
use crate::rules::orders::Command;
use crate::rules::siege::QUARTERS;
use crate::rules::town::{Goods, harvest};
use crate::rules::troops::{Side, Troop};

/// The income that it builds towards, a second.
const WANTED_INCOME: Goods = Goods::new(6.0, 4.5, 1.5);
/// Its army's make-up, in the order of [`Troop::TRAINED`].
const MIX: [f32; 4] = [4.0, 1.5, 3.5, 1.0];
/// It builds nothing but towers and soldiers in the last so many seconds.
const LAST_STAND: u32 = 70;
/// The least distance between its towers.
const TOWERS_APART: f32 = 7.5;
/// It looks for sites this far from the keep.
const SURVEY: i32 = 26;

/// The most pressing thing that it can pay for.
pub fn spend(war: &War) -> Option<Command> {
    let (keep, town) = (war.keep()?.plot.centre(), &war.town);
    let investing = war.tick / TICKS_PER_SECOND + LAST_STAND < war.mission.level()?.nightfall;
    let short = |good: usize| investing && town.income[good] < WANTED_INCOME[good];
    let near = |to: Vec2| move |plot: Plot| Some(plot.centre().distance(to));
    let camp = |good: usize| {
        let rich = |plot| harvest(&war.land, Work::Camp, plot)[good] > 1.0;
        site(war, Work::Camp, &|plot| near(keep)(plot).filter(|_| rich(plot)))
    };
    // Farms and barracks go on the diagonals, which leaves the streets to the gates clear.
    let aside = |plot: Plot| {
        let offset = (plot.centre() - keep).abs();
        Some(offset.distance(Vec2::splat(9.0))).filter(|_| offset.min_element() > 5.0)
    };
    let next_side = war.next_wave().first().map_or(Vec2::ONE, |host| QUARTERS[war.quarter(host)].1);
    let towers =
        || town.standing().filter(|(_, it)| it.work == Work::Tower).map(|(_, it)| it.plot.centre());
    let barracks = town.count(Work::Barracks);
    let rich = town.stock.x > 200.0 && town.stock.y > 120.0;

    (barracks == 0)
        .then(|| site(war, Work::Barracks, &aside))
        .flatten()
        .or_else(|| short(1).then(|| camp(1))?)
        .or_else(|| short(2).then(|| camp(2))?)
        .or_else(|| short(0).then(|| site(war, Work::Farm, &aside))?)
        .or_else(|| (town.recruits.len() < barracks).then(|| recruit(war))?)
        .or_else(|| (barracks < 4 && rich).then(|| site(war, Work::Barracks, &aside))?)
        .or_else(|| mend_wall(war))
        .or_else(|| {
            (town.stock.z > 90.0).then(|| {
                site(war, Work::Tower, &|plot| {
                    let offset = plot.centre() - keep;
                    near(keep + next_side * 15.0)(plot).filter(|_| {
                        offset.abs().min_element() > 3.5
                            && towers().all(|other| other.distance(plot.centre()) > TOWERS_APART)
                    })
                })
            })?
        })
}

/// The kind that it has too few of, if it can be paid for.
fn recruit(war: &War) -> Option<Command> {
    let plenty = |&(troop, share): &(Troop, f32)| {
        let own = war.army(Side::Keep).filter(|(_, it)| it.troop == troop);
        let fielded: f32 = own.map(|(_, it)| it.strength() / f32::from(it.mustered)).sum();
        let coming = war.town.recruits.iter().filter(|it| it.troop == troop).count();
        ((fielded + coming as f32 + 0.5) / share).to_bits()
    };
    let (troop, _) = Troop::TRAINED.into_iter().zip(MIX).min_by_key(plenty)?;
    war.can_train(troop).is_ok().then_some(Command::Train(troop))
}

/// Puts back a wall or a gate that has fallen.
fn mend_wall(war: &War) -> Option<Command> {
    let fallen = war.town.buildings.iter().filter(|it| it.work.is_rampart() && !it.stands());
    let mut sites = fallen.map(|it| (it.work, it.plot.centre()));
    let (work, at) =
        sites.find(|&(work, at)| war.can_build(work, war.plot_for(work, at)).is_ok())?;
    Some(Command::Build(work, at))
}

/// The site with the lowest `cost` that is allowed and has a lane all round it.
fn site(war: &War, work: Work, cost: &dyn Fn(Plot) -> Option<f32>) -> Option<Command> {
    war.town.afford(work.plans().price).ok()?;
    let around = Plot { corner: war.keep()?.plot.corner, size: IVec2::ONE }.grown(SURVEY);
    let mut best = (f32::MAX, None);
    for plot in around.cells().map(|corner| Plot { corner, size: work.plans().size }) {
        if !war.land.has_obstacle(Side::Horde, plot.grown(1))
            && let Some(cost) = cost(plot).filter(|&cost| cost < best.0)
            && war.can_build(work, plot).is_ok()
        {
            best = (cost, Some(Command::Build(work, plot.centre())));
        }
    }
    best.1
}
