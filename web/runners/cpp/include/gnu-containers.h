// Many programs begin with a template that names GNU's containers, and never use one. So they are
// declared, and only a program that does use one meets our limit.
#pragma once
#include <bits/stdc++.h>

namespace __gnu_pbds {
struct null_type {};
struct rb_tree_tag {};
struct splay_tree_tag {};
template <class...> class tree_order_statistics_node_update;
template <class Key, class Mapped, class Compare = std::less<Key>, class Tag = rb_tree_tag,
          template <class...> class Update = tree_order_statistics_node_update>
class tree;
template <class...> class gp_hash_table;
template <class...> class cc_hash_table;
} // namespace __gnu_pbds

namespace __gnu_cxx {
template <class...> class rope;
using crope = rope<char>;
} // namespace __gnu_cxx
