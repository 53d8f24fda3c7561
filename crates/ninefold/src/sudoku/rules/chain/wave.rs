//! A breadth-first search from many nodes at once.
//!
//! Each of up to 128 starts, taken to be false, has a bit. A layer holds for each node the starts
//! that first reach it there, so one pass over the links lengthens all their chains:
//!
//! ```text
//! layer      0            1          2            3
//!          false  ==>   true  -->  false  ==>   true  ...
//!                strong       weak       strong
//! ```

use super::ChainGraph;

type Starts = u128;

const WIDTH: usize = Starts::BITS as usize;

pub(super) struct Wave<'a> {
    strong: &'a [[u16; 2]],
    weak: &'a [[u16; 2]],
    /// The node of the lowest bit.
    first: usize,
    /// For each node, the starts that would remove something by making it true.
    goals: Vec<Starts>,
    /// For each node, the starts that have made it true.
    reached: Vec<Starts>,
    /// All layers, one after the other.
    layers: Vec<Starts>,
}

impl<'a> Wave<'a> {
    /// Waves from all nodes that have a goal, which have crossed their first strong link.
    pub(super) fn all<const W: usize>(graph: &'a ChainGraph<W>, closed: bool) -> Vec<Self> {
        (0..graph.nodes.len()).step_by(WIDTH).map(|first| Self::new(graph, first, closed)).collect()
    }

    fn new<const W: usize>(graph: &'a ChainGraph<W>, first: usize, closed: bool) -> Self {
        let count = graph.nodes.len();
        let mut layers = Vec::with_capacity(12 * count);
        layers.resize(count, 0);
        for (bit, start) in layers[first..].iter_mut().take(WIDTH).enumerate() {
            *start = 1 << bit;
        }
        let mut hunters: Vec<Starts> = vec![0; graph.candidates];
        for &[node, victim] in &graph.victims {
            hunters[usize::from(victim)] |= layers[usize::from(node)];
        }
        let mut goals = vec![0; count];
        for &[node, victim] in &graph.victims {
            goals[usize::from(node)] |= hunters[usize::from(victim)];
        }
        if closed {
            let mut neighbours = vec![0; count];
            spread(&graph.weak, &layers, &mut neighbours);
            goals.iter_mut().zip(neighbours).for_each(|(goal, linked)| *goal &= linked);
        }
        let (strong, weak) = (&graph.strong[..], &graph.weak[..]);
        let mut wave = Self { strong, weak, first, goals, reached: vec![0; count], layers };
        wave.cross_strong();
        // Ends that a strong link joins are a pattern too simple to be called a chain.
        wave.goals.iter_mut().zip(&wave.reached).for_each(|(goal, joined)| *goal &= !joined);
        wave
    }

    /// Adds a weak and a strong link to every chain, and says whether any may still find a goal.
    pub(super) fn advance(&mut self) -> bool {
        let unmet = self.goals.iter().zip(&self.reached).map(|(goal, reached)| goal & !reached);
        let hopeful = unmet.fold(0, |all, starts| all | starts);
        self.cross(self.weak).iter_mut().for_each(|starts| *starts &= hopeful);
        self.cross_strong()
    }

    fn cross_strong(&mut self) -> bool {
        let mut reached = std::mem::take(&mut self.reached);
        let mut any = 0;
        for (starts, reached) in self.cross(self.strong).iter_mut().zip(&mut reached) {
            *starts &= !*reached;
            *reached |= *starts;
            any |= *starts;
        }
        self.reached = reached;
        any != 0
    }

    /// Adds a layer, and returns it.
    fn cross(&mut self, links: &[[u16; 2]]) -> &mut [Starts] {
        let (end, count) = (self.layers.len(), self.goals.len());
        self.layers.resize(end + count, 0);
        let (old, new) = self.layers.split_at_mut(end);
        spread(links, &old[end - count..], new);
        new
    }

    /// The chains that have just reached a goal, as their nodes.
    pub(super) fn arrivals(&self) -> impl Iterator<Item = Vec<usize>> {
        let latest = &self.layers[self.layers.len() - self.goals.len()..];
        let ends = latest.iter().zip(&self.goals).map(|(starts, goals)| starts & goals).enumerate();
        ends.filter(|&(_, starts)| starts != 0).flat_map(move |(end, starts)| {
            // Each chain is found from both its ends, and reported from one.
            let bits =
                (0..WIDTH).filter(move |bit| starts >> bit & 1 != 0 && self.first + bit <= end);
            bits.map(move |bit| self.path_to(end, 1 << bit))
        })
    }

    fn path_to(&self, end: usize, start: Starts) -> Vec<usize> {
        let mut path = vec![end];
        for (depth, layer) in self.layers.chunks_exact(self.goals.len()).enumerate().rev().skip(1) {
            let links = if depth % 2 == 0 { self.strong } else { self.weak };
            let node = path[path.len() - 1];
            path.extend(links.iter().find_map(|link| {
                let [one, other] = link.map(usize::from);
                let before = one ^ other ^ node;
                ((one == node || other == node) && layer[before] & start != 0).then_some(before)
            }));
        }
        path.reverse();
        path
    }
}

fn spread(links: &[[u16; 2]], from: &[Starts], to: &mut [Starts]) {
    for link in links {
        let [one, other] = link.map(usize::from);
        to[one] |= from[other];
        to[other] |= from[one];
    }
}
