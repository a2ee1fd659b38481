/* Programs call these to keep a console window open. */
#pragma once
#define getch() 0
#define _getch() 0
#define clrscr()
