import { entry, type SymbolEntry } from './symbols'

const tex = String.raw

const worlds = { within: ['assumptions/world', 'assumptions/eigenfunctions', 'learn'] }
const bound = { within: ['assumptions/optimum', 'learn', 'data'] }
const control = { within: ['assumptions/lqr'] }
const slowest = { within: ['assumptions/eigenfunctions'] }
const plans = { within: ['assumptions/planning', 'pixels/plan'] }

/** Letters that mean something particular in a few figures. They come before every other meaning. */
// prettier-ignore
export const localSymbols: SymbolEntry[] = [
  entry('d', 'dz', 'A very small change in what follows it.', '其后那个量的微小变化。', { before: ['z', 'W'] }),
  entry('d', 'dt', 'A very short time.', '极短的一段时间。', { before: ['t'], within: ['ou', ...slowest.within] }),
  entry('θ', tex`\theta`, 'The stiffness of the spring that pulls $z$ towards 0.', '把 $z$ 拉回 0 的弹簧的回复速率。', { within: ['ou'] }),
  entry('σ', tex`\sigma`, 'The strength of the random kicks.', '随机扰动的强度。', { within: ['ou'] }),
  entry('W', 'W', 'Brownian motion: the running sum of tiny random kicks.', '布朗运动：无数微小随机扰动的累积。', { within: ['ou', ...slowest.within] }),
  entry('z′′', "z''", 'A second child of $z$, made with noise of its own.', '$z$ 的第二个子样本，使用另一份噪声。', { within: ['ou'] }),
  entry('θ', tex`\theta`, 'The angle of the turn.', '转过的角度。', { within: ['rotation'] }),
  entry('σ', tex`\sigma`, 'A singular value: how far the matrix stretches one axis.', '奇异值：矩阵沿某一轴拉伸的倍数。', { within: ['rotation'] }),
  entry('u', 'u', 'The axis of the turn, as a unit vector.', '转轴，用单位向量表示。', { within: ['rotation'] }),
  entry('q i j k', 'q', 'The turn as a unit quaternion, whose imaginary units are $i$, $j$ and $k$.', '用单位四元数表示的转动，$i$、$j$、$k$ 是其虚数单位。', { within: ['rotation/axis'] }),
  entry('R', 'R_i', 'A turn about the $i$th axis.', '绕第 $i$ 根轴的转动。', { within: ['rotation/axis'] }),
  entry('e', 'e_i', 'The unit vector along the $i$th axis.', '第 $i$ 根轴上的单位向量。', { within: ['rotation'], before: ['1', '2', '3'] }),
  entry('A', 'A', 'How the state drifts in one step, if it is left alone.', '不加干预时，状态在一步之内如何漂移。', control),
  entry('B', 'B', 'How a push moves the state.', '推力如何改变状态。', control),
  entry('u', 'u_t', 'The push that the controller gives at step $t$.', '控制器在第 $t$ 步施加的推力。', control),
  entry('W', 'W', 'How much distance costs, in each direction.', '各个方向上的距离要付多少代价。', control),
  entry('r', 'r', 'The price of a push.', '推力的单价。', control),
  entry('K', 'K_t', 'The gain: the matrix that turns the state into the best push.', '增益：把状态变成最优推力的矩阵。', control),
  entry('P', 'P', 'The matrix of the cost that is still to come.', '表示此后还要付出多少代价的矩阵。', control),
  entry('φ φ′', tex`\varphi`, 'A function that keeps its shape, and only fades. A prime marks its slope.', '形状不变、只会衰减的函数；撇号表示它的导数。', slowest),
  entry('λ', tex`\lambda`, 'The rate at which that function fades.', '该函数衰减的速率。', slowest),
  entry('f g', 'f,g', 'Any two functions of finite variance.', '任意两个方差有限的函数。', { within: ['mehler'] }),
  entry('h', 'h', 'A function of one number, such as one output of an encoder.', '一元函数，例如编码器的某一个输出。', { within: ['hermite/expansion', 'spectrum/beat'] }),
  entry('A', 'A', 'The matrix of a linear map, which need not be orthogonal.', '线性映射的矩阵，不一定正交。', { before: ['z'] }),
  entry('A B C', 'A,B,C', 'The corners of the triangle.', '三角形的顶点。', { within: ['rotation/rotation'] }),
  entry('A B', 'A,B', 'The start and the goal of a plan.', '规划的起点和目标。', plans),
  entry('N', 'N', 'How many terms are added up.', '参与求和的项数。', { within: ['mehler', 'hermite'], before: ['', '−', '='] }),
  entry('P', 'P', 'A signed permutation: it reorders the coordinates, and may flip their signs.', '带符号的置换：重排坐标，也可以改变它们的符号。', { within: ['proof'] }),
  entry('s', 's', 'The factor by which the output is scaled.', '输出被缩放的倍数。', { within: ['assumptions/constraint', 'basics'] }),
  entry('β', tex`\beta`, 'The world’s shape: 1 is Laplace, 2 is Gaussian, and a large value is nearly uniform.', '世界的形状：1 为拉普拉斯分布，2 为高斯分布，很大时接近均匀分布。', worlds),
  entry('α', tex`\alpha`, 'The scale that gives the world unit variance.', '使世界的方差为 1 的尺度。', worlds),
  entry('u', 'u', 'A Gaussian OU process, from which the world is made by bending each axis.', '一个高斯 OU 过程；把它的每根轴加以弯曲，就得到这个世界。', worlds),
  entry('F', tex`\lVert\cdot\rVert_F`, 'The Frobenius norm: the root of the sum of a matrix’s squared entries.', 'Frobenius 范数：矩阵各元素平方和的平方根。', { after: ['‖', '∥', '2'] }),
  entry('F', 'F', 'The cumulative distribution function of one coordinate of the world.', '世界中单个坐标的累积分布函数。', worlds),
  entry('δ', tex`\delta`, 'How far the loss is above its floor.', '损失高出下界多少。', bound),
  entry('ε', tex`\varepsilon`, 'How far the covariance of $h$ is from the identity.', '$h$ 的协方差与单位矩阵相差多少。', bound),
  entry('D', 'D', tex`The excess loss, scaled: $\delta/(2\rho(1-\rho))$.`, tex`缩放后的超额损失：$\delta/(2\rho(1-\rho))$。`, bound),
]

/** Usual notation, and the lesser letters. */
// prettier-ignore
export const notation: SymbolEntry[] = [
  entry('I', 'I', 'The identity matrix.', '单位矩阵。'),
  entry('A', 'A', 'The matrix of a linear map, which need not be orthogonal.', '线性映射的矩阵，不一定正交。'),
  entry('R', tex`R(\cdot)`, 'A turn of the first two coordinates, by the angle in the brackets.', '把前两个坐标转过括号里的角度。'),
  entry('a', 'a', 'The strength of the twist or the spiral. At 0 nothing is bent.', '扭转或螺旋的强度；为 0 时没有任何弯曲。'),
  entry('c', tex`c_\alpha`, 'A coefficient: how much of one Hermite polynomial a function holds.', '系数：函数中含有多少某个 Hermite 多项式。', { within: ['proof', 'rotation'] }),
  entry('i', 'i', 'The number of a coordinate.', '坐标的序号。'),
  entry('j k', 'j,k', 'Two degrees.', '两个阶数。', { within: ['hermite', 'mehler'] }),
  entry('j k', 'j,k', 'An index, which counts coordinates or terms.', '下标，用来给坐标或各项编号。'),
  entry('t', 't', 'Time, or the number of steps.', '时间，或步数。'),
  entry('Δ', tex`\Delta t`, 'The time between the two sides of a pair.', '样本对两侧相隔的时间。'),
  entry('x′', "x'", 'The observation of $z\'$, the partner of $z$.', '$z$ 的配对 $z\'$ 所给出的观测。'),
  entry('h′', "h'", 'The output for the other side of the pair.', '样本对另一侧的输出。'),
  entry('p', 'p', 'A probability density.', '概率密度。'),
  entry('φ ϕ', tex`\varphi`, 'The density of the standard Gaussian: the bell curve.', '标准高斯分布的密度，即钟形曲线。'),
  entry('Φ', tex`\Phi`, 'The cumulative distribution function of the standard Gaussian.', '标准高斯分布的累积分布函数。'),
  entry('e exp', 'e^y', 'The exponential function.', '指数函数。'),
  entry('relu', tex`\operatorname{relu}(z)`, 'It is $z$ where that is positive, and 0 elsewhere.', '$z$ 为正时等于 $z$，否则为 0。'),
  entry('diag', tex`\mathrm{diag}`, 'The matrix with these numbers on its diagonal, and 0 elsewhere.', '以这些数为对角元、其余为 0 的矩阵。'),
  entry('Var', tex`\mathrm{Var}`, 'The variance: the mean squared distance from the mean.', '方差：与均值之差的平方的平均。'),
  entry('Cov', tex`\mathrm{Cov}`, 'The covariance: how each coordinate varies with each other.', '协方差：各坐标如何一同变化。'),
  entry('det', tex`\det`, 'The determinant. It is $+1$ for a rotation, and $-1$ with a mirror.', '行列式。旋转为 $+1$，带镜像时为 $-1$。'),
  entry('tr', tex`\mathrm{tr}`, 'The trace: the sum of a matrix’s diagonal.', '迹：矩阵对角元之和。'),
  entry('⊤', tex`A^\top`, 'The transpose: rows and columns exchanged.', '转置：行列互换。'),
  entry('ˆ ^', tex`\hat Q`, 'A hat marks something that was fitted to samples.', '“帽子”表示由样本拟合得到的量。'),
  entry('‖ ∥', tex`\lVert v\rVert`, 'The length of a vector.', '向量的长度。'),
  entry('⟨ ⟩', tex`\langle f,g\rangle`, 'The inner product. For two functions it is the mean of their product under the Gaussian.', '内积。对两个函数而言，就是它们的乘积在高斯分布下的均值。'),
  entry('∑', tex`\textstyle\sum`, 'A sum of many terms.', '对许多项求和。'),
  entry('∼', tex`\sim`, '“Has the distribution”.', '“服从……分布”。'),
  entry('∣', tex`\mid`, '“Given”: what follows the bar is held fixed.', '“给定”：竖线后面的量保持不变。'),
  entry('±', tex`\pm`, 'Half the width of a 95% interval round a measured value.', '实测值的 95% 区间的半宽。'),
  entry('∀', tex`\forall`, '“For every”.', '“对每一个”。'),
  entry('∈', tex`\in`, '“Belongs to”.', '“属于”。'),
  entry('⟹ ⇒', tex`\implies`, '“Implies”.', '“蕴含”。'),
  entry('⟺ ⇔', tex`\iff`, '“Exactly when”.', '“当且仅当”。'),
  entry('∝', tex`\propto`, '“Is proportional to”.', '“正比于”。'),
  entry('ℝ', tex`\mathbb R^n`, 'The space of all lists of $n$ real numbers.', '由 $n$ 个实数组成的所有向量的空间。'),
]
