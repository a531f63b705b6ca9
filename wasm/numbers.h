// strtod() for the modules. The C library's works in 128-bit floats, which wasm has to emulate, and
// took most of the time of opening a file with many bounds. JavaScript rounds to the same doubles.
#pragma once

namespace lens::wire {

/// For text that is more than a plain decimal number. Each module defines it.
double other_number(const char* text, char** end);

}  // namespace lens::wire
