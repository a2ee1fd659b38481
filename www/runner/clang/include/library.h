/* The part of the C++ library that is compiled ahead. */
#include <judge.h>
#include <bits/stdc++.h>
