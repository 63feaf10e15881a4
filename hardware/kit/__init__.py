"""What a builder needs: parts, CAD, wiring and the Pi's installer, and the programs that make and check them."""
