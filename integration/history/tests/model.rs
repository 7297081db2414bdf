//! A history agrees with a plain list, under interrupts, resets, updates and damage.

mod device;

use std::{cell::RefCell, rc::Rc};

use device::{INTERRUPT, RAM_OF_1_1, fault, history_in, ram_of};
use fastrand::Rng;
use retcode::{Fault, History, HistoryEntry};

/// An entry's fault, build, count and start.
type Facts = (Fault, u32, u32, u32);

fn facts(entry: HistoryEntry) -> Facts {
    (entry.fault(), entry.build(), entry.count(), entry.start())
}

/// The policy that the manual gives.
#[derive(Default)]
struct Model {
    capacity: usize,
    /// The entries, oldest first. Each has a number that changes when it is forgotten in part.
    entries: Vec<(u32, Facts)>,
    numbers: u32,
    lost: u32,
    build: u32,
    start: u32,
}

impl Model {
    fn add(&mut self, facts: Facts) {
        self.numbers += 1;
        self.entries.push((self.numbers, facts));
    }

    fn record(&mut self, fault: Fault) {
        let is_same = |(_, old): &(u32, Facts)| (old.0, old.1) == (fault, self.build);
        if let Some(index) = self.entries.iter().position(is_same) {
            let (number, (.., count, _)) = self.entries.remove(index);
            return self
                .entries
                .push((number, (fault, self.build, count + 1, self.start)));
        }
        if self.entries.len() == self.capacity {
            self.entries.remove(1.min(self.capacity - 1));
            self.lost += 1;
        }
        self.add((fault, self.build, 1, self.start));
    }

    fn forget(&mut self, number: u32, count: u32) {
        if let Some(entry) = self.entries.iter_mut().find(|entry| entry.0 == number) {
            self.numbers += 1;
            (entry.0, entry.1.2) = (self.numbers, entry.1.2 - count);
        }
        self.entries.retain(|(_, facts)| facts.2 > 0);
    }

    fn facts(&self) -> Vec<Facts> {
        self.entries.iter().map(|(_, facts)| *facts).collect()
    }
}

/// Runs one start of a device, from the RAM that the last one left, and gives the RAM at its end.
fn run<const N: usize>(ram: &[u8], rng: &mut Rng, shared: &Rc<RefCell<Model>>) -> Vec<u8> {
    let history = Rc::new(history_in::<N>(ram));
    let seen = |history: &History<N>| Vec::from_iter(history.entries().map(facts));
    {
        let mut model = shared.borrow_mut();
        assert_eq!(seen(&history), model.facts());
        (model.capacity, model.build) = (N, [0x200, 0x300][rng.usize(..8) / 7]);
        (model.start, model.lost) = (history.boot(model.build), history.lost());
    }

    let (interrupted, model, mut luck) = (history.clone(), shared.clone(), rng.fork());
    let mut interrupt: Option<Box<dyn FnMut()>> = Some(Box::new(move || {
        if luck.usize(..4 * N) == 0 {
            let fault = fault(luck.i32(0..N as i32 + 2));
            interrupted.push(fault);
            model.borrow_mut().record(fault);
        }
    }));
    // The entries that were read, with their numbers in the model. They may be out of date.
    let mut read = Vec::new();
    for _ in 0..rng.usize(..40) {
        let numbers = Vec::from_iter(shared.borrow().entries.iter().map(|entry| entry.0));
        read.extend(numbers.into_iter().zip(history.entries()));

        INTERRUPT.set(interrupt);
        match rng.u8(..4) {
            0 if !read.is_empty() => {
                let (number, entry) = read[rng.usize(read.len().saturating_sub(3 * N)..read.len())];
                history.forget(entry);
                shared.borrow_mut().forget(number, entry.count());
            }
            1 => {
                for entry in history.entries() {
                    assert!(shared.borrow().facts().contains(&facts(entry)));
                }
            }
            _ => {
                let fault = fault(rng.i32(0..N as i32 + 2));
                history.push(fault);
                shared.borrow_mut().record(fault);
            }
        }
        interrupt = INTERRUPT.take();
        let model = shared.borrow();
        assert_eq!(
            (seen(&history), history.lost()),
            (model.facts(), model.lost)
        );
    }
    damage(&history, rng, &mut shared.borrow_mut())
}

/// Gives the RAM as it is, with a bit flipped, or with a write torn. That may cost the model the one
/// entry that it touches.
fn damage<const N: usize>(history: &History<N>, rng: &mut Rng, model: &mut Model) -> Vec<u8> {
    let (mut ram, before) = (ram_of(history), model.facts());
    match rng.u8(..3) {
        0 => ram[rng.usize(..16 + 28 * N)] ^= 1 << rng.u8(..8),
        1 => {
            let fault = fault(rng.i32(0..N as i32 + 2));
            history.push(fault);
            model.record(fault);
            for (old, new) in ram.chunks_mut(4).zip(ram_of(history).chunks(4)) {
                if rng.bool() {
                    old.copy_from_slice(new);
                }
            }
        }
        _ => return ram,
    }
    let after = model.facts();
    let left = Vec::from_iter(history_in::<N>(&ram).entries().map(facts));
    // A count is a word of its own, so a torn repeat can show either count with either start.
    let is_true = |seen: &Facts| {
        let versions = || {
            before
                .iter()
                .chain(&after)
                .filter(|f| (f.0, f.1) == (seen.0, seen.1))
        };
        versions().any(|facts| facts.2 == seen.2) && versions().any(|facts| facts.3 == seen.3)
    };
    assert!(left.iter().all(is_true), "{left:?}");
    assert!(before.iter().filter(|facts| !left.contains(facts)).count() <= 1);

    model.entries.clear();
    left.into_iter().for_each(|facts| model.add(facts));
    // The firmware mends the header before an update changes the capacity.
    let mended = history_in::<N>(&ram);
    mended.lost();
    ram_of(&mended)
}

#[test]
fn a_history_agrees_with_a_plain_list() {
    let mut rng = Rng::with_seed(20);
    let (mut lost, mut numbers) = (0, 0);
    for _ in 0..100 {
        let model = Rc::new(RefCell::new(Model::default()));
        for entry in history_in::<3>(RAM_OF_1_1).entries() {
            model.borrow_mut().add(facts(entry));
        }
        assert_eq!(model.borrow().entries.len(), 3);
        let mut ram = RAM_OF_1_1.to_vec();
        for start in 0..12 {
            ram = match start {
                ..6 => run::<3>(&ram, &mut rng, &model),
                _ => run::<7>(&ram, &mut rng, &model),
            };
            lost += model.borrow().lost;
        }
        numbers += model.borrow().numbers;

        let (model, mut ram) = (Rc::new(RefCell::new(Model::default())), Vec::new());
        for _ in 0..3 {
            ram = run::<1>(&ram, &mut rng, &model);
        }
    }
    assert!(lost > 1000 && numbers > 1000, "{lost} {numbers}");
}
