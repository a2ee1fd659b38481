/* Visual Studio puts this in every new project. */
#pragma once
#include <stdio.h>
