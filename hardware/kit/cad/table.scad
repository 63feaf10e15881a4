// The glass table: a window for each of six seats, over one wide camera.
include <sizes.scad>

part = "assembly";

camera = "3 wide";
picture_width = 1536;
distance = 180;     // From the lens to the plate.
sheet = 6;
width = 374;
depth = 234;
windows = [for (x = [-130, 0, 130], y = [-62, 62]) [x, y]];
// On the floor, where their images fall between the windows. On the walls they would fall in them.
strips = [for (side = [-1, 1]) [side * 144, 200, distance + lens_height - 2]];

include <enclosure.scad>
