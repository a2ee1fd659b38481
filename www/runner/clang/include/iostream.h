/* From before the library had a namespace. */
#pragma once
#include <fstream>
#include <iomanip>
#include <iostream>
using namespace std;
