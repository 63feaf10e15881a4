// The keypad. It holds nothing but switches, so a spill costs at most a button. Print its shell, or cut its panels.
include <sizes.scad>
include <box.scad>

part = "exploded";

sheet = 3;
face = 2.4;
inside = [5 * key_pitch + 18, 3 * key_pitch + 34, keypad_height];
outside = [inside.x, inside.y] + [2, 2] * wall;
screws = [for (x = [-1, 1], y = [-1, 1]) [x * (inside.x / 2 - 3), y * (inside.y / 2 - 3)]];

function place(column, row) = [(column - 2) * key_pitch + (column > 2 ? 3 : -3), inside.y / 2 - 22 - row * (key_pitch + 3)];
// Label, place, hole and colour.
keys = [
    for (n = [0 : 5]) [str(n + 1), place(n % 3, floor(n / 3)), key_hole, "White"],
    ["+", place(3, 0), key_hole, "RoyalBlue"], ["-", place(3, 1), key_hole, "RoyalBlue"],
    ["UNDO", place(4, 0), key_hole, "Gold"], ["OK", place(4, 1), key_hole, "LimeGreen"],
    ["SPOT ON / FOLD", place(0.75, 2.2), key_hole, "DarkOrange"],
];
liar = place(3.5, 2.15);

module holes() {
    for (key = keys) translate(key[1]) circle(d = key[2]);
    translate(liar) circle(d = liar_hole);
}

// A font that has not changed in years, so that the ready files come out alike on every machine.
module label(words, size, align = "center")
    text(words, size, font = "DejaVu Sans:style=Bold", halign = align, $fn = 12);

module labels() {
    for (key = keys) translate(key[1] + [0, key[2] / 2 + 5])
        if (key[0] == "-") translate([0, 3]) square([4.5, 1.1], center = true);  // A hyphen is too short to see.
        else label(key[0], len(key[0]) > 2 ? 4 : 6);
    translate(liar - [liar_hole / 2 + 5, 3]) label("LIAR", 6, "right");
}

module shell() difference() {
    union() {
        difference() {
            slab(inside.z + face) rounded(outside, 4);
            slab(inside.z + 1, -1) rounded([inside.x, inside.y], 4 - wall);
        }
        slab(inside.z + tiny) for (screw = screws) translate(screw) circle(d = 7.5);
    }
    slab(face + 2, inside.z - 1) holes();
    slab(1, inside.z + face - 0.6) labels();
    slab(13, -1) for (screw = screws) translate(screw) circle(d = 2.6);
    translate([0, inside.y / 2, 0]) cube([22, 10, 4], center = true);
}

// The pair of slots takes a cable tie, so that a tug never reaches the solder. The round holes drain.
module base() difference() {
    rounded(outside, 4);
    for (screw = screws) translate(screw) circle(d = m3);
    for (x = [-12, 12]) translate([x, inside.y / 2 - 14]) square([2, 5], center = true);
    for (x = [-40, 40]) translate([x, 0]) circle(d = 4);
}

module face_panel() difference() { box_floor(inside, sheet); holes(); }
module back_panel() difference() { box_wall(inside, sheet, 0); translate([0, inside.z]) square([22, 4], center = true); }

module keypad() {
    color("DarkSlateGray") render() shell();
    up(inside.z + face) {
        color("White") slab(0.1) labels();
        for (key = keys) translate(key[1]) { color("Black") cylinder(d = 17, h = 2); color(key[3]) cylinder(d = 12, h = 6); }
        translate(liar) color("Red") { cylinder(d = liar_hole + 3, h = 3); cylinder(d = liar_hole - 5, h = 7); }
    }
}

module exploded() {
    apart([0, 0, -160]) {
        color("SlateGray") slab(face) base();
        tag("Keypad case", [50, -40, face]);
        color("Silver") slab(0.6, face) translate([-9, 30]) square([18, 90]);
        tag("Keypad cable", [-4, 34, face]);
        color("White") slab(2, face) translate([0, inside.y / 2 - 14]) square([26, 3], center = true);
        tag("Cable ties", [11, inside.y / 2 - 14, face + 2]);
        color("Gray") for (screw = screws) translate(concat(screw, -30)) { cylinder(d = 3, h = 12); cylinder(d = 6, h = 2); }
        tag("Small screws", concat(screws[0], -26));
    }
    keypad();
    apart([0, 0, inside.z + face]) {
        tag("Push buttons", concat(keys[3][1] - [4, 0], 6));
        tag("Arcade button", concat(liar, 7));
        tag("Keypad case", [inside.x / 2 - 8, -outside.y / 2, -20]);
    }
}

if (part == "shell") up(inside.z + face) rotate([180, 0, 0]) shell();
else if (part == "base") slab(face) base();
else if (part == "face") cut() face_panel();
// With the outline, so that it can be laid over the face in the cutter's program.
else if (part == "labels") { labels(); difference() { cut() face_panel(); offset(delta = -0.1) face_panel(); } }
else if (part == "front") cut() box_wall(inside, sheet, 0);
else if (part == "back") cut() back_panel();
else if (part == "side") cut() box_wall(inside, sheet, 1);
else if (part == "bottom") cut() square([inside.x, inside.y] + [2, 2] * sheet, center = true);
else if (part == "clash") box_clash(inside, sheet);
else if (part == "exploded") exploded();
else if (part == "figures") echo(sheet = sheet);
else unknown(part);
