// strtod() for the modules. The C library's works in 128-bit floats, which wasm has to emulate, and
// took most of the time of opening a file with many bounds. JavaScript rounds to the same doubles.
// The benchmark's goal for 100,000 accessors depends on this: the C library's adds about 0.4 ms for 1,000 numbers.
#pragma once

namespace lens::wire {

/// For text that is more than a plain decimal number. Each module defines it.
double other_number(const char* text, char** end);

}  // namespace lens::wire
