#include "games/rally/rules/world.hpp"

#include <btBulletDynamicsCommon.h>

namespace baize::games::rally {
namespace {

/// Bullet's filter groups, clear of the bits that it names itself.
enum Group { ground = 1 << 6, cushion = 1 << 7, chassis = 1 << 8, ball = 1 << 9 };

/// Bullet multiplies those of the two things that meet.
struct Surface {
  Group group;
  double friction;
  double bounce;
};
constexpr Surface cloth{ground, 1, 0};
constexpr Surface rubber{cushion, 0.1, 1};  // slippery, so that a car glances off
constexpr Surface tin{chassis, 0.25, 0.3};
constexpr Surface resin{ball, 0.3, 0.95};

constexpr double least_bump = 0.6;  // m/s; anything gentler is only leaning

btVector3 to_bullet(Vec3 vector) { return {vector.x, vector.y, vector.z}; }
Vec3 from_bullet(const btVector3& vector) { return {vector.x(), vector.y(), vector.z()}; }
btTransform moved_to(Vec3 place) { return btTransform(btQuaternion::getIdentity(), to_bullet(place)); }

std::optional<Bump> bump_of(const btPersistentManifold& contact) {
  const btRigidBody& one = *btRigidBody::upcast(contact.getBody0());
  const btRigidBody& other = *btRigidBody::upcast(contact.getBody1());
  const int groups = one.getUserIndex() | other.getUserIndex();
  if (groups == (ball | ground) || !(one.isActive() || other.isActive())) return std::nullopt;
  Bump bump;
  if ((groups & chassis) == 0) bump.kind = groups == ball ? Bump::Kind::ball_on_ball : Bump::Kind::ball_on_cushion;
  for (int index = 0; index < contact.getNumContacts(); ++index) {
    const btManifoldPoint& point = contact.getContactPoint(index);
    bump.speed += point.getAppliedImpulse() * (one.getInvMass() + other.getInvMass());
    bump.at = from_bullet(point.getPositionWorldOnA());
  }
  return bump.speed > least_bump ? std::optional(bump) : std::nullopt;
}

}  // namespace

struct World::Bullet {
  /// The usual pools are for thousands of bodies, and take longer to lay out than a lap takes to drive.
  static btDefaultCollisionConstructionInfo small_pools() {
    btDefaultCollisionConstructionInfo pools;
    pools.m_defaultMaxPersistentManifoldPoolSize = pools.m_defaultMaxCollisionAlgorithmPoolSize = 128;
    return pools;
  }

  template <typename Shape, typename... Args>
  Shape* shape(Args... args) {
    return static_cast<Shape*>(shapes.emplace_back(std::make_unique<Shape>(args...)).get());
  }

  /// With no mass, it is fixed.
  btRigidBody& add(btCollisionShape* form, Surface surface, Vec3 place, double mass = 0, Vec3 inertia = Vec3(0)) {
    btRigidBody& body = *bodies.emplace_back(std::make_unique<btRigidBody>(mass, nullptr, form, to_bullet(inertia)));
    body.setCenterOfMassTransform(moved_to(place));
    body.setFriction(surface.friction);
    body.setRestitution(surface.bounce);
    body.setUserIndex(surface.group);
    world.addRigidBody(&body, surface.group, mass > 0 ? ground | cushion | chassis | ball : chassis | ball);
    return body;
  }

  // The world goes first, while what it points to is still there.
  std::vector<std::unique_ptr<btCollisionShape>> shapes;
  std::vector<std::unique_ptr<btRigidBody>> bodies;
  btDefaultCollisionConfiguration configuration{small_pools()};
  btCollisionDispatcher dispatcher{&configuration};
  btDbvtBroadphase broadphase;
  btSequentialImpulseConstraintSolver solver;
  btDiscreteDynamicsWorld world{&dispatcher, &broadphase, &solver, &configuration};
};

World::World(Vec3 floor_normal) : bullet_(std::make_unique<Bullet>()) {
  bullet_->world.setGravity({0, 0, -gravity});
  bullet_->world.setForceUpdateAllAabbs(false);
  bullet_->add(bullet_->shape<btStaticPlaneShape>(to_bullet(floor_normal), 0.0), cloth, Vec3(0));
}

World::~World() = default;

void World::add_cushions(Vec2 corner) {
  constexpr double half_thickness = 5;
  constexpr double half_height = 50;
  for (const double side : {-1.0, 1.0}) {
    const Vec2 middle = side * (corner + half_thickness);
    bullet_->add(bullet_->shape<btBoxShape>(btVector3(half_thickness, 2 * corner.y, half_height)), rubber,
                 {middle.x, 0, 0});
    bullet_->add(bullet_->shape<btBoxShape>(btVector3(2 * corner.x, half_thickness, half_height)), rubber,
                 {0, middle.y, 0});
  }
}

void World::add_wall(Vec2 middle, Vec3 half_size) {
  bullet_->add(bullet_->shape<btBoxShape>(to_bullet(half_size)), rubber, {middle, half_size.z});
}

void World::add_ramp(std::span<const Vec3> corners) {
  auto* hull = bullet_->shape<btConvexHullShape>();
  hull->setMargin(0.01);  // the usual 4 cm would make a step at its foot
  for (const Vec3 corner : corners) hull->addPoint(to_bullet(corner));
  bullet_->add(hull, cloth, Vec3(0));
}

World::Body World::add_chassis(double mass, Vec3 inertia, Vec3 half_size, double rise) {
  auto* raised = bullet_->shape<btCompoundShape>(false);
  raised->addChildShape(moved_to({0, 0, rise}), bullet_->shape<btBoxShape>(to_bullet(half_size)));
  btRigidBody& body = bullet_->add(raised, tin, Vec3(0), mass, inertia);
  body.setGravity({0, 0, 0});
  body.setActivationState(DISABLE_DEACTIVATION);
  return bullet_->bodies.size() - 1;
}

World::Body World::add_ball(double mass, double radius, Vec2 place) {
  constexpr double drag = 0.2;  // the share of its speed that the cloth takes in a second
  btRigidBody& body = bullet_->add(bullet_->shape<btSphereShape>(radius), resin, {place, radius}, mass,
                                   Vec3(0.4 * mass * radius * radius));
  body.setDamping(drag, drag);
  body.setSleepingThresholds(0.2, 0.4);
  return bullet_->bodies.size() - 1;
}

Motion World::motion(Body body) const {
  const btRigidBody& solid = *bullet_->bodies.at(body);
  const btQuaternion turn = solid.getOrientation();
  return {from_bullet(solid.getCenterOfMassPosition()), glm::dquat(turn.w(), turn.x(), turn.y(), turn.z()),
          from_bullet(solid.getLinearVelocity()), from_bullet(solid.getAngularVelocity())};
}

void World::set_motion(Body body, const Motion& motion) {
  btRigidBody& solid = *bullet_->bodies.at(body);
  solid.setLinearVelocity(to_bullet(motion.vel));
  solid.setAngularVelocity(to_bullet(motion.spin));
  const btQuaternion turn(motion.turn.x, motion.turn.y, motion.turn.z, motion.turn.w);
  solid.setCenterOfMassTransform(btTransform(turn, to_bullet(motion.pos)));
}

std::optional<World::Hit> World::cast(Vec3 from, Vec3 to) const {
  btCollisionWorld::ClosestRayResultCallback nearest(to_bullet(from), to_bullet(to));
  nearest.m_collisionFilterGroup = chassis;
  nearest.m_collisionFilterMask = ground;
  bullet_->world.rayTest(to_bullet(from), to_bullet(to), nearest);
  if (!nearest.hasHit()) return std::nullopt;
  return Hit{from_bullet(nearest.m_hitPointWorld), glm::normalize(from_bullet(nearest.m_hitNormalWorld))};
}

std::vector<Bump> World::step() {
  bullet_->world.stepSimulation(step_seconds, 0);  // with no substeps, exactly that long
  std::vector<Bump> bumps;
  for (int index = 0; index < bullet_->dispatcher.getNumManifolds(); ++index) {
    if (const auto bump = bump_of(*bullet_->dispatcher.getManifoldByIndexInternal(index))) bumps.push_back(*bump);
  }
  return bumps;
}

}  // namespace baize::games::rally
