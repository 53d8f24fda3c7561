//! Simple outlines, which stand for digits in a child's puzzle and serve as ornaments.

use super::{Path, Point, Segment, point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Icon {
    Circle,
    Square,
    Triangle,
    Heart,
    Star,
    Moon,
    Cross,
    Diamond,
    House,
}

impl Icon {
    /// The easiest to draw come first, since they serve the smallest grids.
    pub(crate) const ALL: [Self; 9] = {
        use Icon::*;
        [Circle, Square, Triangle, Heart, Star, Moon, Cross, Diamond, House]
    };

    /// Its outline, which reaches about `radius` from `centre`.
    pub(crate) fn at(self, centre: Point, radius: f32) -> Path {
        let (mut path, at) = (Path::default(), |x: f32, y: f32| centre + point(x, y) * radius);
        // The right half from top to bottom, which the left half mirrors.
        let half: &[(f32, f32)] = match self {
            Self::Square => &[(0.8, -0.8), (0.8, 0.8)],
            Self::Triangle => &[(0.0, -0.9), (0.98, 0.8)],
            Self::Star => {
                &[(0.0, -1.0), (0.29, -0.3), (1.05, -0.24), (0.47, 0.25), (0.65, 0.99), (0.0, 0.59)]
            }
            Self::Cross => {
                &[(0.3, -0.92), (0.3, -0.3), (0.92, -0.3), (0.92, 0.3), (0.3, 0.3), (0.3, 0.92)]
            }
            Self::Diamond => &[(0.0, -1.0), (0.72, 0.0), (0.0, 1.0)],
            Self::House => &[(0.0, -0.95), (0.98, -0.05), (0.62, -0.05), (0.62, 0.85)],
            Self::Circle => return path.circle(centre, radius * 0.9).clone(),
            Self::Heart => {
                path.curve(at(0.0, -0.42), [at(0.45, -1.3), at(1.85, -0.4), at(0.0, 0.9)]);
                path.0.extend([
                    Segment::Curve([at(-1.85, -0.4), at(-0.45, -1.3), at(0.0, -0.42)]),
                    Segment::Close,
                ]);
                return path;
            }
            Self::Moon => {
                path.curve(at(0.62, -0.9), [at(-1.15, -1.05), at(-1.15, 1.05), at(0.62, 0.9)]);
                path.0.extend([
                    Segment::Curve([at(-0.25, 0.5), at(-0.25, -0.5), at(0.62, -0.9)]),
                    Segment::Close,
                ]);
                return path;
            }
        };
        let left = half.iter().rev().filter(|(x, _)| *x != 0.0).map(|&(x, y)| at(-x, y));
        let corners: Vec<Point> = half.iter().map(|&(x, y)| at(x, y)).chain(left).collect();
        path.polygon(corners[0], &corners[1..]).clone()
    }
}
