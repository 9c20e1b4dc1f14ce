//! The planner's desk: the money, the cards, the crew and the plan. It is all that a save holds.

use inventory::Inventory;
use serde::Serialize;

use super::banks::{BANKS, Bank};
use super::catalogue::{Decoy, Intel, Item, Member, Ware};
use super::plan::Plan;

/// Where a card is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Card {
    /// Still in the catalogue.
    ForSale,
    /// Bought, and lying on the desk.
    Loose,
    /// On its placeholder, where it shows its information.
    Pinned,
}

/// Why a command changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It costs this much more than there is.
    Short(u32),
    /// The member's pack cannot take it.
    Pack(Member, inventory::Refusal),
    /// This card does not belong on that placeholder.
    WrongPlace(Intel, Intel),
    /// The plans show nowhere to stand there.
    NoFloor,
    /// The lane has as many steps as it can hold.
    LaneFull,
    /// The mastermind needs this card first.
    Ignorant(Intel),
    /// The mastermind found no safe plan with what has been bought.
    Stumped,
    /// It makes no sense now, and no control offers it.
    Unavailable,
}

/// One job in hand, and the campaign behind it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Desk {
    /// Which of [`BANKS`].
    pub level: u8,
    /// The money brought from earlier jobs.
    pub savings: u32,
    /// The stars won at each bank.
    pub ratings: [u8; BANKS.len()],
    /// The card for each of [`Intel::ALL`].
    pub cards: [Card; 5],
    /// The pack of each of [`Member::ALL`] who is hired.
    pub packs: [Option<Inventory<Item>>; 4],
    /// Whether each of [`Decoy::ALL`] is paid for.
    pub decoys: [bool; 2],
    /// The plan in hand.
    pub plan: Plan,
}

impl Desk {
    /// A clear desk, with only Wren on the job.
    pub fn new(level: u8) -> Self {
        Self {
            level,
            savings: 0,
            ratings: [0; BANKS.len()],
            cards: [Card::ForSale; 5],
            packs: [Some(Inventory::new(Member::Wren.limits())), None, None, None],
            decoys: [false; 2],
            plan: Plan::default(),
        }
    }

    /// The same with every card pinned and the briefing's advice taken.
    pub fn prepared(level: u8) -> Self {
        let mut desk = Self::new(level);
        while let Some(ware) = desk.next_advised() {
            desk.buy(ware).expect("the advance pays for the advice");
            if let Ware::Intel(intel) = ware {
                desk.cards[intel as usize] = Card::Pinned;
            }
        }
        desk
    }

    /// The job.
    pub fn bank(&self) -> &'static Bank {
        &BANKS[usize::from(self.level)]
    }

    /// The cards that this bank's catalogue lists.
    pub fn on_offer(&self) -> impl Iterator<Item = Intel> + use<> {
        let has = |marks: &[u8]| self.bank().floor.bytes().any(|mark| marks.contains(&mark));
        let listed = [true, true, true, has(b"LK"), has(b"<>^v=")];
        Intel::ALL.into_iter().filter(move |&intel| listed[intel as usize])
    }

    /// Whether a card is pinned.
    pub fn knows(&self, intel: Intel) -> bool {
        self.cards[intel as usize] == Card::Pinned
    }

    /// Whether every card on offer is pinned.
    pub fn is_informed(&self) -> bool {
        self.on_offer().all(|card| self.knows(card))
    }

    /// Those who are hired, with their packs.
    pub fn crew(&self) -> impl Iterator<Item = (Member, &Inventory<Item>)> {
        Member::ALL.into_iter().filter_map(|m| Some((m, self.packs[m as usize].as_ref()?)))
    }

    /// Whether at least one of these has been bought.
    pub fn has(&self, ware: Ware) -> bool {
        match ware {
            Ware::Intel(intel) => self.cards[intel as usize] != Card::ForSale,
            Ware::Hire(member) => self.packs[member as usize].is_some(),
            Ware::Gear(member, item) => {
                self.packs[member as usize].as_ref().is_some_and(|pack| pack.count(item) > 0)
            }
            Ware::Decoy(decoy) => self.decoys[decoy as usize],
        }
    }

    /// The first card or piece of advice that has not been bought.
    pub fn next_advised(&self) -> Option<Ware> {
        let advice = self.bank().advice.iter().copied();
        self.on_offer().map(Ware::Intel).chain(advice).find(|&ware| !self.has(ware))
    }

    /// The money left to spend.
    pub fn cash(&self) -> u32 {
        let singles = Intel::ALL.map(Ware::Intel).into_iter().chain(Decoy::ALL.map(Ware::Decoy));
        let singles: u32 = singles.filter(|&ware| self.has(ware)).map(Ware::price).sum();
        let crew: u32 = self.crew().map(|(who, pack)| who.fee() + pack.total(Item::price)).sum();
        self.savings + self.bank().advance - singles - crew
    }

    /// Buys something, if there is money enough and room for it.
    pub fn buy(&mut self, ware: Ware) -> Result<(), Refusal> {
        let listed = match ware {
            Ware::Gear(member, item) => self.has(Ware::Hire(member)) && Item::GEAR.contains(&item),
            Ware::Intel(intel) => !self.has(ware) && self.on_offer().any(|other| other == intel),
            _ => !self.has(ware),
        };
        if !listed {
            return Err(Refusal::Unavailable);
        } else if ware.price() > self.cash() {
            return Err(Refusal::Short(ware.price() - self.cash()));
        }
        match ware {
            Ware::Intel(intel) => self.cards[intel as usize] = Card::Loose,
            Ware::Hire(member) => {
                self.packs[member as usize] = Some(Inventory::new(member.limits()))
            }
            Ware::Gear(member, item) => {
                self.pack(member)?.add(item, 1).map_err(|limit| Refusal::Pack(member, limit))?;
            }
            Ware::Decoy(decoy) => self.decoys[decoy as usize] = true,
        }
        Ok(())
    }

    /// Gives something back at its full price, so that no purchase can make a job impossible.
    /// Information cannot be given back.
    pub fn refund(&mut self, ware: Ware) -> Result<(), Refusal> {
        match ware {
            _ if !self.has(ware) => return Err(Refusal::Unavailable),
            Ware::Intel(_) | Ware::Hire(Member::Wren) => return Err(Refusal::Unavailable),
            Ware::Hire(member) => self.packs[member as usize] = None,
            Ware::Gear(member, item) => {
                self.pack(member)?.remove(item, 1).map_err(|limit| Refusal::Pack(member, limit))?;
            }
            Ware::Decoy(decoy) => self.decoys[decoy as usize] = false,
        }
        Ok(())
    }

    /// Pins a loose card, if `place` is its own placeholder.
    pub fn pin(&mut self, card: Intel, place: Intel) -> Result<(), Refusal> {
        if self.cards[card as usize] != Card::Loose {
            return Err(Refusal::Unavailable);
        } else if card != place {
            return Err(Refusal::WrongPlace(card, place));
        }
        self.cards[card as usize] = Card::Pinned;
        Ok(())
    }

    fn pack(&mut self, member: Member) -> Result<&mut Inventory<Item>, Refusal> {
        self.packs[member as usize].as_mut().ok_or(Refusal::Unavailable)
    }
}
