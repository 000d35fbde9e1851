// The Bradley-Terry model: the log odds that one person wins a rack from another are the difference of their strengths.
// Its likelihood is concave, so Newton's method with backtracking finds the one maximum. Each step is solved by
// conjugate gradients, at a cost in proportion to the number of pairs who have met.
#include "club/ratings/fit.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <tuple>

namespace baize::club {
namespace {

using Strengths = std::vector<double>;  // log odds, by person

constexpr double points_a_unit = points_a_doubling / std::numbers::ln2;

// The prior: everyone is taken to have shared a few racks evenly with the average player. Those fade as real racks
// come, or they would add up along a chain of well-known players and squeeze it.
constexpr double newcomers_prior_racks = 6;
constexpr double racks_that_halve_the_prior = 20;
// Someone with this many has half the full weight in the average, so that a newcomer's luck does not move everyone
// else.
constexpr double racks_for_half_weight = 100;

constexpr double settled_step = 1e-6;
// Over a step this short the curvature hardly changes, so it must gain, though rounding might hide that.
constexpr double safe_step = 0.05;
// Added to each curvature, which underflows for a pair who are very far apart. It keeps every step finite.
constexpr double least_curvature = 1e-10;
// Bounds that no data has been seen to reach. What is reached by then is still better than all before it.
constexpr int most_newton_steps = 200;
constexpr int most_halvings = 60;

double logistic(double log_odds) { return 1 / (1 + std::exp(-log_odds)); }
double log_loss(double log_odds) { return std::max(-log_odds, 0.0) + std::log1p(std::exp(-std::abs(log_odds))); }
double dot(const Strengths& a, const Strengths& b) { return std::inner_product(a.begin(), a.end(), b.begin(), 0.0); }

void add_scaled(Strengths& to, double scale, const Strengths& added) {
  for (std::size_t person = 0; person < to.size(); ++person) to[person] += scale * added[person];
}

/// All the racks of one pair on one handicap.
struct Link {
  std::size_t a = 0;
  std::size_t b = 0;
  double burden = 0;  ///< in log odds
  double won = 0;     ///< by `a`
  double lost = 0;

  double lead(const Strengths& strengths) const { return strengths[a] - strengths[b] - burden; }
  /// About how much it tells of their difference.
  double information() const { return (won + 0.5) * (lost + 0.5) / (won + lost + 1); }
};

/// The most informative first, in an order that owes nothing to the meetings'.
std::vector<Link> links_of(std::span<const Meeting> meetings) {
  std::vector<Link> each;
  each.reserve(meetings.size());
  for (const auto& [people, racks, burden] : meetings) {
    if (racks[0] + racks[1] <= 0) continue;
    each.push_back(people[0] < people[1] ? Link{people[0], people[1], burden / points_a_unit, racks[0], racks[1]}
                                         : Link{people[1], people[0], -burden / points_a_unit, racks[1], racks[0]});
  }
  const auto pair_of = [](const Link& link) { return std::tie(link.a, link.b, link.burden); };
  std::ranges::sort(each, {}, pair_of);
  std::vector<Link> links;
  for (const Link& link : each) {
    if (links.empty() || pair_of(links.back()) != pair_of(link)) links.push_back({link.a, link.b, link.burden});
    links.back().won += link.won;
    links.back().lost += link.lost;
  }
  std::ranges::stable_sort(links, std::greater(), &Link::information);
  return links;
}

/// People who are linked by their games. The first links are a tree that spans them: link i - 1 joins person i, as
/// its `a`, to an earlier one.
struct Group {
  std::vector<std::size_t> members;  ///< their numbers among all the people
  std::vector<Link> links;           ///< by places among the members
};

/// Kruskal's method: the most informative links that close no loop.
std::vector<bool> spanning_links(std::size_t people, const std::vector<Link>& links) {
  std::vector<std::size_t> leaders(people);
  std::iota(leaders.begin(), leaders.end(), std::size_t{0});
  const auto leader_of = [&](std::size_t person) {
    while (leaders[person] != person) person = leaders[person] = leaders[leaders[person]];
    return person;
  };
  std::vector<bool> spans(links.size());
  for (std::size_t index = 0; index < links.size(); ++index) {
    const std::size_t a = leader_of(links[index].a);
    const std::size_t b = leader_of(links[index].b);
    spans[index] = a != b;
    leaders[a] = b;
  }
  return spans;
}

std::vector<Group> groups_of(std::size_t people, const std::vector<Link>& links) {
  const std::vector<bool> spans = spanning_links(people, links);
  std::vector<std::vector<Link>> branches(people);  // each with that person as its `b`
  for (std::size_t index = 0; index < links.size(); ++index) {
    if (!spans[index]) continue;
    const Link& link = links[index];
    branches[link.b].push_back(link);
    branches[link.a].push_back({link.b, link.a, -link.burden, link.lost, link.won});
  }
  std::vector<Group> groups;
  std::vector<std::size_t> group_of(people, people);
  std::vector<std::size_t> place_of(people);
  for (std::size_t root = 0; root < people; ++root) {
    if (group_of[root] != people || branches[root].empty()) continue;
    group_of[root] = groups.size();
    Group& group = groups.emplace_back(Group{{root}});
    for (std::size_t place = 0; place < group.members.size(); ++place) {
      for (const Link& branch : branches[group.members[place]]) {
        if (group_of[branch.a] != people) continue;
        group_of[branch.a] = group_of[root];
        place_of[branch.a] = group.members.size();
        group.members.push_back(branch.a);
        group.links.push_back({place_of[branch.a], place, branch.burden, branch.won, branch.lost});
      }
    }
  }
  for (std::size_t index = 0; index < links.size(); ++index) {
    const auto& [a, b, burden, won, lost] = links[index];
    if (!spans[index]) groups[group_of[a]].links.push_back({place_of[a], place_of[b], burden, won, lost});
  }
  return groups;
}

/// Solves the Newton equations as if only the tree's links tied people together. That is exact for a chain, along
/// which plain conjugate gradients would need a step for each person.
class TreePreconditioner {
 public:
  TreePreconditioner(std::span<const Link> links, std::span<const double> curvatures, Strengths prior_curvatures)
      : tree_(links.first(prior_curvatures.size() - 1)), curvatures_(curvatures), pivots_(std::move(prior_curvatures)) {
    for (std::size_t index = tree_.size(); index < links.size(); ++index) {
      pivots_[links[index].a] += curvatures[index];
      pivots_[links[index].b] += curvatures[index];
    }
    for (std::size_t person = tree_.size(); person > 0; --person) {
      const double tie = curvatures[person - 1];
      pivots_[tree_[person - 1].b] += tie * pivots_[person] / (tie + pivots_[person]);
      pivots_[person] += tie;
    }
  }

  Strengths operator()(Strengths gradient) const {
    for (std::size_t person = tree_.size(); person > 0; --person)
      gradient[tree_[person - 1].b] += curvatures_[person - 1] * gradient[person] / pivots_[person];
    gradient[0] /= pivots_[0];
    for (std::size_t person = 1; person < gradient.size(); ++person)
      gradient[person] = (gradient[person] + curvatures_[person - 1] * gradient[tree_[person - 1].b]) / pivots_[person];
    return gradient;
  }

 private:
  std::span<const Link> tree_;
  std::span<const double> curvatures_;
  Strengths pivots_;
};

/// One group's strengths, each measured from the group's average.
class GroupFit {
 public:
  explicit GroupFit(const Group& group) : links_(group.links), prior_(group.members.size()), weights_(prior_.size()) {
    Strengths racks(prior_.size());
    for (const Link& link : links_) {
      for (const std::size_t person : {link.a, link.b}) racks[person] += link.won + link.lost;
    }
    for (std::size_t person = 0; person < racks.size(); ++person) {
      prior_[person] = newcomers_prior_racks / (1 + racks[person] / racks_that_halve_the_prior);
      weights_[person] = racks[person] / (racks[person] + racks_for_half_weight);
    }
    const double total = std::accumulate(weights_.begin(), weights_.end(), 0.0);
    for (double& weight : weights_) weight /= total;
  }

  Strengths solve() const {
    Strengths strengths(prior_.size());
    for (int count = 0; count < most_newton_steps; ++count) {
      const Derivatives derivatives = derivatives_at(strengths);
      const Strengths step = centred(newton_step(derivatives));
      const double longest = std::abs(std::ranges::max(step, {}, [](double each) { return std::abs(each); }));
      add_scaled(strengths, line_search(strengths, step, longest, dot(derivatives.gradient, step)), step);
      if (longest < settled_step) break;
    }
    return strengths;
  }

 private:
  /// The log likelihood's gradient, and the terms of the loss's Hessian.
  struct Derivatives {
    Strengths gradient;
    std::vector<double> curvatures;  ///< by link
    Strengths prior_curvatures;      ///< by person
  };

  Strengths centred(Strengths strengths) const {
    const double average = dot(weights_, strengths);
    for (double& each : strengths) each -= average;
    return strengths;
  }

  /// The chain rule for `centred`: it turns a gradient by distances from the average into one by strengths.
  Strengths through_centring(Strengths gradient) const {
    add_scaled(gradient, -std::accumulate(gradient.begin(), gradient.end(), 0.0), weights_);
    return gradient;
  }

  /// Minus the log likelihood.
  double loss(const Strengths& strengths) const {
    double sum = 0;
    for (const Link& link : links_) {
      const double lead = link.lead(strengths);
      sum += (link.won + link.lost) * log_loss(lead) + link.lost * lead;
    }
    for (std::size_t person = 0; person < strengths.size(); ++person)
      sum += prior_[person] * (log_loss(strengths[person]) + strengths[person] / 2);
    return sum;
  }

  Derivatives derivatives_at(const Strengths& strengths) const {
    Derivatives derivatives{.gradient = Strengths(strengths.size()), .prior_curvatures = Strengths(strengths.size())};
    for (std::size_t person = 0; person < strengths.size(); ++person) {
      const double chance = logistic(strengths[person]);
      derivatives.gradient[person] = prior_[person] * (0.5 - chance);
      derivatives.prior_curvatures[person] = prior_[person] * chance * (1 - chance) + least_curvature;
    }
    derivatives.curvatures.reserve(links_.size());
    for (const Link& link : links_) {
      const double chance = logistic(link.lead(strengths));
      const double unexpected = link.won * (1 - chance) - link.lost * chance;
      derivatives.gradient[link.a] += unexpected;
      derivatives.gradient[link.b] -= unexpected;
      derivatives.curvatures.push_back((link.won + link.lost) * chance * (1 - chance) + least_curvature);
    }
    derivatives.gradient = through_centring(std::move(derivatives.gradient));
    return derivatives;
  }

  Strengths hessian_times(const Derivatives& derivatives, const Strengths& step) const {
    Strengths sum = centred(step);
    std::ranges::transform(sum, derivatives.prior_curvatures, sum.begin(), std::multiplies());
    for (std::size_t index = 0; index < links_.size(); ++index) {
      const Link& link = links_[index];
      const double term = derivatives.curvatures[index] * (step[link.a] - step[link.b]);
      sum[link.a] += term;
      sum[link.b] -= term;
    }
    return through_centring(std::move(sum));
  }

  /// By preconditioned conjugate gradients, to a thousandth: the next step mends the rest.
  Strengths newton_step(const Derivatives& derivatives) const {
    const TreePreconditioner precondition(links_, derivatives.curvatures, derivatives.prior_curvatures);
    Strengths step(derivatives.gradient.size());
    Strengths residual = derivatives.gradient;
    Strengths direction = precondition(residual);
    double error = dot(residual, direction);
    const double enough = std::max(1e-6 * error, 1e-22);
    for (std::size_t count = 0; count < 2 * step.size() + 20 && error > enough; ++count) {
      const Strengths product = hessian_times(derivatives, direction);
      const double curvature = dot(direction, product);
      if (curvature <= 0) break;  // only rounding is left
      add_scaled(step, error / curvature, direction);
      add_scaled(residual, -error / curvature, product);
      Strengths next = precondition(residual);
      const double next_error = dot(residual, next);
      add_scaled(next, next_error / error, direction);
      direction = std::move(next);
      error = next_error;
    }
    return step;
  }

  /// The share of a step to take, by Armijo's rule: it is halved until it gains a quarter of what its slope promised.
  double line_search(const Strengths& strengths, const Strengths& step, double longest, double promised) const {
    if (longest < safe_step) return 1;
    const double before = loss(strengths);
    double share = 1;
    for (int count = 0; count < most_halvings && share * longest >= safe_step; ++count, share /= 2) {
      Strengths tried = strengths;
      add_scaled(tried, share, step);
      if (loss(tried) <= before - 0.25 * share * promised) break;
    }
    return share;
  }

  std::span<const Link> links_;
  Strengths prior_;    ///< racks
  Strengths weights_;  ///< each one's share in the average
};

}  // namespace

std::vector<double> fit_ratings(std::size_t people, std::span<const Meeting> meetings) {
  std::vector<double> ratings(people, middle_rating);
  for (const Group& group : groups_of(people, links_of(meetings))) {
    const Strengths strengths = GroupFit(group).solve();
    for (std::size_t place = 0; place < strengths.size(); ++place)
      ratings[group.members[place]] += points_a_unit * strengths[place];
  }
  return ratings;
}

}  // namespace baize::club
