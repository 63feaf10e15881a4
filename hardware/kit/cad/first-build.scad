// A picture of the cardboard pod, with the box's front cut away. Nothing is made from this file.
include <sizes.scad>
use <props.scad>

part = "assembly";

box = [320, 260, 260];

color("Peru") render() difference() {
    slab(box.z) square([box.x, box.y], center = true);
    slab(box.z, 4) translate([0, -10]) square([box.x - 8, box.y + 12], center = true);
}
color("DimGray") { slab(28, 4) rounded([80, 32], 12); slab(4, 4) translate([0, 30]) square([40, 50], center = true); }
color("Black") cylinder(d = 18, h = 36);
color("Gold") for (side = [-1, 1]) translate([side * (box.x / 2 - 6), 0, box.z - 60]) cube([3, 200, 10], center = true);
color([0.2, 0.2, 0.22]) slab(card, box.z + 0.5) difference() { square([box.x, box.y], center = true); circle(window_radius); }
up(box.z + plate + 1) rotate(-30) { five_dice(); dice_cup(tilt); }
color("White", 0.25) up(36) cylinder(r1 = 1, r2 = window_radius, h = box.z - 37);
color("LightCyan", 0.3) slab(plate - 2, box.z + 2.5) square([box.x, box.y] + [30, 30], center = true);
