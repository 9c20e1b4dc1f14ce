//! Influence maps: how strongly something is felt at each place.

use glam::{IVec2, Vec2, ivec2};

/// A coarse grid over a rectangle from the origin, on which sources add up.
///
/// ```
/// use ai::influence::InfluenceMap;
/// use glam::vec2;
///
/// let mut threat = InfluenceMap::new(vec2(100.0, 100.0), 4.0);
/// threat.add(vec2(30.0, 30.0), 20.0, 5.0);
/// assert_eq!(threat.at(vec2(30.0, 30.0)), 5.0);
/// assert!(threat.at(vec2(40.0, 30.0)) < 5.0 && threat.at(vec2(70.0, 30.0)) == 0.0);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct InfluenceMap {
    size: IVec2,
    spacing: f32,
    values: Vec<f32>,
}

impl InfluenceMap {
    /// Nothing anywhere, in squares that are `spacing` wide.
    pub fn new(extent: Vec2, spacing: f32) -> Self {
        let size = (extent / spacing).ceil().as_ivec2().max(IVec2::ONE);
        Self { size, spacing, values: vec![0.0; size.element_product() as usize] }
    }

    /// Adds a source, which is felt fully where it stands and not at all from `reach` away. It
    /// costs only the squares within reach.
    pub fn add(&mut self, source: Vec2, reach: f32, strength: f32) {
        let (first, last) = (self.square(source - reach), self.square(source + reach));
        for y in first.y..=last.y {
            for x in first.x..=last.x {
                let middle = (ivec2(x, y).as_vec2() + 0.5) * self.spacing;
                let nearness = (1.0 - middle.distance_squared(source) / (reach * reach)).max(0.0);
                self.values[(y * self.size.x + x) as usize] += strength * nearness;
            }
        }
    }

    /// The influence in the square that holds a point, or in the nearest square.
    #[inline]
    pub fn at(&self, point: Vec2) -> f32 {
        let square = self.square(point);
        self.values[(square.y * self.size.x + square.x) as usize]
    }

    /// How many squares it has across and down.
    pub fn size(&self) -> IVec2 {
        self.size
    }

    /// The influence in every square, in reading order.
    pub fn values(&self) -> &[f32] {
        &self.values
    }

    #[inline]
    fn square(&self, point: Vec2) -> IVec2 {
        (point / self.spacing).as_ivec2().clamp(IVec2::ZERO, self.size - 1)
    }
}
