//! The generator of worlds.

use ggboard_editor::{ActionKind, Document, Point, Shaping, Tile, TileKind, World, review};
use ggboard_rules::Board;
use ggboard_rules::scenery::{Anchor, PropKind};

fn world(seed: u64) -> Document {
    World::new(seed).unpainted().clone()
}

fn kind_of(tile: &Tile) -> Option<ActionKind> {
    tile.action().map(|action| action.kind)
}

#[test]
fn two_hundred_seeds_give_valid_worlds_that_are_well_laid_out() {
    for seed in 0..200 {
        let world = world(seed);
        assert_eq!(review::findings(&world.outline()), [], "{seed}");
        let count = |is_one: &dyn Fn(&Tile) -> bool| world.tiles().filter(|tile| is_one(tile)).count();
        assert_eq!(count(&|tile| tile.connections().len() > 1), 3, "{seed}: forks");
        assert!(count(&|tile| kind_of(tile) == Some(ActionKind::Challenge)) >= 3, "{seed}: duels");
        assert!(count(&|tile| kind_of(tile) == Some(ActionKind::DrawCard)) >= 4, "{seed}: chests");
        let leads_away = |tile: &Tile| {
            tile.connections()
                .iter()
                .any(|&id| world.map_of(world.with_id(id).unwrap()) != world.map_of(tile))
        };
        assert_eq!(count(&leads_away), 3, "{seed}: portals");
        for map in world.each_open() {
            let (sketches, scenery) = (map.sketches(), map.scenery().unwrap());

            for (index, tile) in sketches.iter().enumerate() {
                let at = tile.position;
                assert!(
                    sketches[..index].iter().all(|other| other.position.distance(at) > 2.1 * map.radius()),
                    "{seed}: {at:?}"
                );
                assert!(
                    tile.connections.iter().all(|to| to.distance(at) < 3.6 * map.radius()),
                    "{seed}: {at:?}"
                );
                let height =
                    scenery.relief.at([at.x, at.y].map(|pixels| (pixels / map.square()).round() as u8));
                assert_eq!(height > 0, map.open_index() == 0, "{seed}: {at:?} is in the sea, or in the rock");
            }
        }

        let has = |map: usize, kind| world.maps()[map].scenery().props.iter().any(|prop| prop.kind == kind);
        assert!(has(0, PropKind::Gate) && has(1, PropKind::Door) && has(2, PropKind::Dragon), "{seed}");
    }
}

#[test]
fn the_last_third_of_the_trail_has_far_more_trouble_than_the_first() {
    let mut trouble = [0; 3];
    for world in (0..20).map(world) {
        for (index, tile) in world.tiles().enumerate() {
            let is_trouble =
                matches!(kind_of(tile), Some(ActionKind::MoveBack | ActionKind::SkipTurn | ActionKind::Jail));
            trouble[3 * index / world.tiles().len()] += u32::from(is_trouble);
        }
    }
    assert!(trouble[0] < trouble[1] && trouble[1] < trouble[2] && 2 * trouble[0] < trouble[2], "{trouble:?}");
}

#[test]
fn a_painted_world_is_the_same_for_its_seed_and_is_opened_as_it_was_exported() {
    let file = World::new(3).painted().export();
    assert!(file == World::new(3).painted().export() && world(3).export() != world(4).export());
    assert!(Document::open(file.as_bytes()).unwrap().export() == file);
    for map in Board::read(file.as_bytes()).unwrap().maps() {
        let header = map.picture().unwrap().header();
        assert_eq!((f64::from(header.width()), f64::from(header.height())), (map.width(), map.height()));
    }
}

/// Marks the squares round a tile as handmade, and works on them.
fn work_round(world: &mut Document, id: u32) {
    let tile = world.with_id(id).unwrap().clone();
    let at = tile.position();
    world.turn_to(world.map_of(&tile));
    world.mark_handmade(at.moved(-130.0, -110.0), at.moved(130.0, 110.0));
    world.shape_ground(at.moved(50.0, 40.0), Shaping::Raise, 2);
    world.place_prop(PropKind::Tent, at.moved(60.0, -50.0)).unwrap();
    world.edit_tile(tile.key(), |tile| tile.set_message(None, "Mine"));
}

/// All that lies in the handmade areas, but for where tiles lead.
fn handmade_part(world: &Document) -> Vec<String> {
    let mut found = Vec::new();
    for map in world.each_open() {
        let scenery = map.scenery().unwrap();
        for area in map.open_map().unwrap().handmade() {
            let corners =
                scenery.relief.corners().filter(|&[x, y]| area.holds(Anchor { across: 2 * x, down: 2 * y }));
            found.push(format!("{:?}", Vec::from_iter(corners.map(|corner| scenery.relief.at(corner)))));
            found.extend(
                scenery.props.iter().filter(|prop| area.holds(prop.at)).map(|prop| format!("{prop:?}")),
            );
            let [from, to] =
                [area.from, area.to].map(|[x, y]| Point::new(x.into(), y.into()).scaled(map.square()));
            let inside = |it: &&Tile| {
                (from.x..=to.x).contains(&it.position().x) && (from.y..=to.y).contains(&it.position().y)
            };
            let told = |it: &Tile| {
                format!("{:?}", (it.id(), it.position(), it.kind(), kind_of(it), it.message().shown("en")))
            };
            found.extend(map.tiles_here().filter(inside).map(told));
        }
    }
    found
}

#[test]
fn handmade_areas_survive_any_new_seed_and_the_trail_runs_through_them() {
    for seed in 0..60 {
        let mut old = world(seed);
        let count = old.tiles().len() as u32;
        // The start and the finish among them.
        work_round(&mut old, [1, count, 1 + seed as u32 * 7 % count][seed.min(2) as usize]);
        work_round(&mut old, 1 + (seed as u32 * 31 + 40) % count);
        let new = World::anew(seed + 1000, &old).unpainted().clone();
        assert_eq!(handmade_part(&new), handmade_part(&old), "{seed}");
        assert_ne!(new.maps()[0].scenery(), old.maps()[0].scenery());
        let bad = |it: &review::Finding| it.is_error || it.topic == review::Topic::Unreachable;
        assert_eq!(review::findings(&new.outline()).into_iter().find(bad), None, "{seed}");
    }
}

#[test]
fn a_handmade_area_keeps_its_picture() {
    let mut old = World::new(1).painted();
    old.mark_handmade(Point::new(320.0, 320.0), Point::new(640.0, 640.0));
    let new = World::anew(2, &old).painted();
    let [old, new] =
        [old, new].map(|world| image::load_from_memory(world.picture().unwrap().file()).unwrap());
    let difference = |x: u32| {
        let [old, new] =
            [&old, &new].map(|picture| picture.crop_imm(x, 320, 320, 320).into_rgb8().into_raw());
        old.iter().zip(&new).map(|(a, b)| f64::from(a.abs_diff(*b))).sum::<f64>() / old.len() as f64
    };
    assert!(difference(320) < 0.5 && difference(1000) > 10.0, "{} and {}", difference(320), difference(1000));
}

#[test]
fn the_author_s_own_map_name_and_rules_stay_and_the_trail_leads_through_that_map() {
    let mut old = world(1);
    old.set_name(None, "Ours");
    old.set_challenge_every(Some(4));
    old.add_map().unwrap();
    let first = old.add(Point::new(100.0, 100.0)).unwrap();
    old.add_after(first, Point::new(200.0, 100.0)).unwrap();
    let new = World::anew(2, &old).unpainted().clone();
    assert_eq!(
        (&*new.name().shown("en"), new.challenge_every(), &new.maps()[3]),
        ("Ours", Some(4), &old.maps()[3])
    );
    assert_eq!(
        new.tiles().filter(|tile| new.map_of(tile) == 3 && tile.kind() == TileKind::Normal).count(),
        2
    );
    assert_eq!(review::findings(&new.outline()), []);
}
