// This is precompiled with <iostream>, and never called. The templates that it uses are then ready,
// and need not be instantiated again for each program.
inline void __use_usual_strings() {
  std::string text = "MOO";
  std::string other(3, '.');
  std::string copy(text);
  text += other;
  text += 'M';
  text = copy;
  text = text.substr(1, 2) + other + "M" + 'O';
  text[0] = 'M';
  std::cin >> text;
  std::cout << text << "M" << 'O' << (text == other || text < other || text == "M") << std::endl;
}
