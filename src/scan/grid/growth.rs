//! Growing a mesh from one cell, a row or a column at a time, for as long as its lines go on.

use super::mesh::Mesh;
use super::slopes::Slopes;
use crate::scan::averages::mean;
use crate::scan::point::{Perspective, Point, point};

const MOST_CELLS: usize = 20;
/// How surely a new row's uprights must be lines, and the line that closes it.
const UPRIGHTS: f32 = 0.45;
const CLOSING: f32 = 0.38;

pub fn grown(slopes: &Slopes, [a, b, c, d]: [Point; 4]) -> Mesh {
    let (mut mesh, mut turns, mut idle) = (refitted(slopes, &Mesh(vec![vec![a, b], vec![c, d]])), 0, 0);
    while idle < 4 || turns % 4 != 0 {
        let (row, last) = (next_row(slopes, &mesh), &mesh.0[mesh.rows()]);
        let uprights = mean(last.iter().zip(&row).map(|(&from, &to)| slopes.line(from, to)));
        let closing = mean(row.windows(2).map(|ends| slopes.line(ends[0], ends[1])));
        idle += 1;
        if uprights > UPRIGHTS && closing > CLOSING && mesh.rows() < MOST_CELLS {
            mesh.0.push(row);
            idle = 0;
        }
        (mesh, turns) = (mesh.turned(), turns + 1);
    }
    mesh
}

/// With a row more on every side, whether or not there are lines for it: a border may be missing, or cut off.
pub fn widened(slopes: &Slopes, mut mesh: Mesh) -> Mesh {
    for _ in 0..4 {
        mesh.0.push(next_row(slopes, &mesh));
        mesh = mesh.turned();
    }
    mesh
}

/// The crossings below the last: where perspective puts them, with the last row's curl, and then moved onto lines.
fn next_row(slopes: &Slopes, mesh: &Mesh) -> Vec<Point> {
    let (rows, origin, side) = (mesh.rows(), mesh.0[mesh.rows()][0], mesh.cell_side());
    let mut pairs = Vec::new();
    for (up, row) in mesh.0.iter().rev().take(6).enumerate() {
        pairs.extend(
            row.iter().enumerate().map(|(x, &seen)| (point(x as f32, -(up as f32)), (seen - origin) * (1.0 / side))),
        );
    }
    let perspective = Perspective::fitted(pairs.into_iter(), 4.0);
    let step = |x: usize| (perspective.apply(point(x as f32, 1.0)) - perspective.apply(point(x as f32, 0.0))) * side;
    let row: Vec<Point> = mesh.0[rows].iter().enumerate().map(|(x, &above)| above + step(x)).collect();
    snapped(slopes, &row, &step)
}

/// Every crossing moved onto its lines.
pub fn refitted(slopes: &Slopes, mesh: &Mesh) -> Mesh {
    let row = |y: usize| {
        let above = y.min(mesh.rows() - 1);
        snapped(slopes, &mesh.0[y], &|x| mesh.0[above + 1][x] - mesh.0[above][x])
    };
    Mesh((0..=mesh.rows()).map(row).collect())
}

/// An unsure crossing goes with its neighbours.
fn snapped(slopes: &Slopes, row: &[Point], down: &dyn Fn(usize) -> Point) -> Vec<Point> {
    let across = |x: usize| row[x.max(1)] - row[x.max(1) - 1];
    let sideways: Vec<_> = (0..row.len()).map(|x| slopes.offset(row[x], down(x), across(x))).collect();
    let downwards: Vec<_> = (0..row.len()).map(|x| slopes.offset(row[x], across(x), down(x))).collect();
    let agreed = |offsets: &[(f32, f32)], x: usize, sway: f32| {
        let (mut sum, mut total) = (0.0, 0.03);
        for (other, (offset, sureness)) in offsets.iter().enumerate() {
            let weight = sureness * sway.powi(other.abs_diff(x) as i32);
            (sum, total) = (sum + weight * offset, total + weight);
        }
        sum / total
    };
    (0..row.len())
        .map(|x| row[x] + across(x) * agreed(&sideways, x, 0.15) + down(x) * agreed(&downwards, x, 0.35))
        .collect()
}
