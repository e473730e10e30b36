// This is precompiled with <bits/stdc++.h>, as usual-strings.h is with <iostream>. It has no pairs,
// because programs give those an order or a hash of their own, which would then come too late.
template <class Item> void __use_containers_of(const Item &item) {
  std::vector<Item> list(3);
  list.push_back(item);
  std::set<Item> set;
  set.insert(item);
  list.resize(set.count(item));
}

inline void __use_usual_containers() {
  __use_containers_of(0);
  __use_containers_of(std::string());
}
