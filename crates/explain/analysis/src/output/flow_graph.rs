//! Each statement as a graph: operands on the left, then operations, then the result.

use cortexbench_report::canvas::{Area, GRID, INK, Legend, font, panels};
use itertools::Itertools;
use plotters::element::DashedPathElement;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use crate::Tables;
use crate::flow::{Expression, Flow, Operand};

type Point = (i32, i32);

const BOX: Point = (190, 38);
const ROW: i32 = 46;
/// Room above the boxes for the line of a carried value.
const TOP: i32 = 16;
const TARGET_LEFT: i32 = 310;
const CARRIED: RGBColor = RGBColor(213, 94, 0);

pub(super) fn draw(tables: &Tables<'_>) -> anyhow::Result<String> {
    let title = |flow: &Flow| {
        format!("{} in {}: {}", flow.statement, flow.scope.label, flow.dependence().name())
    };
    let items = tables.flows().map(|flow| (title(flow), flow)).collect_vec();
    let rows = tables.flows().map(|flow| flow.expression.operands().len()).max().unwrap_or(1);
    let height = (50 + TOP + ROW * rows as i32) as u32;
    panels(&items, 2, height, &Legend::default(), |area, flow| {
        let mut graph = Graph { area, tables, rows: 0, carried: Vec::new() };
        let result = graph.expression(&flow.expression)?;
        graph.arrow(result, (TARGET_LEFT, result.1))?;
        graph.operand(&flow.target, (TARGET_LEFT, result.1))?;
        for &y in &graph.carried {
            let (from, to) = (TARGET_LEFT + BOX.0 / 2, BOX.0 / 2);
            let over = [(from, result.1 - BOX.1 / 2), (from, 2), (to, 2), (to, y - BOX.1 / 2)];
            area.draw(&DashedPathElement::new(over, 5, 3, CARRIED.stroke_width(2)))?;
        }
        Ok(())
    })
}

struct Graph<'a, 'b> {
    area: &'a Area<'b>,
    tables: &'a Tables<'a>,
    rows: i32,
    /// The heights of the operands that are carried.
    carried: Vec<i32>,
}

impl Graph<'_, '_> {
    /// Draws an expression, and returns the point where its value leaves.
    fn expression(&mut self, expression: &Expression) -> anyhow::Result<Point> {
        const RADIUS: i32 = 12;
        let (operation, terms) = match expression {
            Expression::Operation(operation, terms) => (operation, terms),
            Expression::Operand(operand) => {
                let y = TOP + BOX.1 / 2 + ROW * self.rows;
                self.rows += 1;
                self.carried.extend(operand.carried.then_some(y));
                self.operand(operand, (0, y))?;
                return Ok((BOX.0, y));
            }
        };
        let inputs: Vec<Point> = terms.iter().map(|term| self.expression(term)).try_collect()?;
        let x = inputs.iter().map(|input| input.0).max().unwrap_or(0) + 36;
        let y = inputs.iter().map(|input| input.1).sum::<i32>() / inputs.len() as i32;
        for input in inputs {
            self.area.draw(&PathElement::new([input, (x, y)], INK))?;
        }
        self.area.draw(&Circle::new((x, y), RADIUS, WHITE.filled()))?;
        self.area.draw(&Circle::new((x, y), RADIUS, INK))?;
        self.area.draw_text(operation.symbol(), &font(HPos::Center), (x, y))?;
        Ok((x + RADIUS, y))
    }

    /// A box, from the middle of its left side.
    fn operand(&self, operand: &Operand, (x, y): Point) -> anyhow::Result<()> {
        let corners = [(x, y - BOX.1 / 2), (x + BOX.0, y + BOX.1 / 2)];
        self.area.draw(&Rectangle::new(corners, GRID.filled()))?;
        let stride = self.tables.stride(operand).map(|stride| format!(", stride {stride}"));
        let lines = [
            (format!("{}  {}", operand.label, operand.text), y - 8),
            (format!("{}{}", operand.stride, stride.unwrap_or_default()), y + 9),
        ];
        for (text, y) in lines {
            self.area.draw_text(&text, &font(HPos::Center), (x + BOX.0 / 2, y))?;
        }
        Ok(())
    }

    fn arrow(&self, from: Point, (x, y): Point) -> anyhow::Result<()> {
        self.area.draw(&PathElement::new([from, (x, y)], INK))?;
        Ok(self.area.draw(&Polygon::new([(x, y), (x - 8, y - 4), (x - 8, y + 4)], INK.filled()))?)
    }
}
