# %% [markdown] slideshow={"slide_type": "slide"} english="3fde3744"
# # 0. 从这里开始
#
# **机器是怎样从数据中学习的？**
#
# 本课程从最基础的地方讲起：先用一条直线拟合八个点，一路讲到能识别手写数字的神经网络，最后分析你自己的数据表。每个结论都要先推导，再用几行 numpy 代码验证，然后在图中动手试验，看它在什么情况下会失效。

# %% [markdown] slideshow={"slide_type": "subslide"} english="4ceb6159"
# 读完本页，你将能够：
#
# - 运行各章的代码，操作交互图，回答问题，完成习题；
# - 看懂 numpy 数组的形状，避开初学者最常犯的错误；
# - 自己做一幅交互图。
#
# 约需 10 分钟。需要一点 Python 基础。

# %% [markdown] slideshow={"slide_type": "slide"} english="a160b675"
# ## 0.1 运行单元格
#
# 笔记本由自上而下排列的**单元格**（cell）组成。有的单元格放文字，比如这一个；灰色的单元格放代码。点击下面的单元格，再按 **Shift+Enter**，就会载入 numpy 和本课程自带的库 `course_lib`（以下称课程库）。

# %% slideshow={"slide_type": "fragment"}
import numpy as np

import course_lib
from course_lib import exercises, live
from course_lib.figures import start_here as figures

course_lib.setup("zh")

# %% [markdown] slideshow={"slide_type": "notes"} english="4a5603d7"
# 运行后没有任何输出，只是单元格旁边的 `[ ]` 里多了一个数字。代码是在**内核**（kernel）中运行的。内核是一个 Python 进程，只要不重启，定义过的变量和函数就一直保留在其中。
#
# 打开任何一章，最快的上手方法都是选择菜单 **运行 ▸ 运行所有单元格**，现在就试一试。之后尽管随意修改，这些笔记本是你自己的副本。如果运行状态乱了，就选择 **内核 ▸ 重启并运行所有单元格**。要把某一章恢复原样，只需把该章的文件重命名，再重新启动课程。

# %% [markdown] slideshow={"slide_type": "slide"} english="f3e15bb5"
# ## 0.2 形状
#
# 数据存放在数组里，数组各个维度的长度合起来称为它的**形状**（shape）。同样四个数，既可以是形状为 `(4,)` 的普通向量，也可以是形状为 `(4, 1)` 的表格，即四行一列。

# %% slideshow={"slide_type": "fragment"}
y = np.array([2.0, 4.0, 6.0, 8.0])
column = y.reshape(4, 1)
y.shape, column.shape

# %% [markdown] slideshow={"slide_type": "subslide"} english="53df3302"
# 在本课程中，表格 `X` 的每一行是一个样本，每一列是一个**特征**（feature），也就是一项测量指标。向量 `y` 存放**目标值**（target），即要预测的数。
#
# `X.T` 是转置，`*` 是逐元素相乘，`@` 是矩阵乘法。`axis` 指定要消去的维度：沿 `axis=0` 求均值，各行就合并起来，每列只剩一个数（即输出中的 `column means`）。

# %% slideshow={"slide_type": "fragment"}
X = np.array([[1.0, 10.0], [2.0, 30.0], [3.0, 20.0], [4.0, 40.0]])
print("X", X.shape, "  X.T @ y", (X.T @ y).shape, "  column means", X.mean(axis=0))

# %% [markdown] slideshow={"slide_type": "subslide"} english="01ce9a87"
# 形状不同的数组也能相加减，靠的是**广播**（broadcasting）：把两个形状靠右对齐，若某个数组在某一维上长度为 1，或者没有这一维，numpy 就沿这一维重复它，直到与另一个数组等长。因此，`(4, 2)` 减 `(2,)` 就是每一行都减去同样的两个数：

# %% slideshow={"slide_type": "fragment"}
X - X.mean(axis=0)

# %% [markdown] slideshow={"slide_type": "slide"} english="7de39b20"
# ## 0.3 回答问题
#
# 大多数图的前面都有一道题，请你先猜结果。拿定主意之后，再点击所选的答案。即使猜错，也比不猜收获更大。

# %% [markdown] slideshow={"slide_type": "subslide"} english="31da2730"
# **先猜一猜。** `y_hat` 的形状是 `(4,)`，其中的四个预测值与对应的目标值完全相等。但目标值存成了一列 `column`，形状是 `(4, 1)`。那么 `np.mean((column - y_hat) ** 2)` 的结果是什么？
#
# <details><summary>零，因为每个预测都对。</summary>
#
# 这行代码的本意确实如此。把 `(4, 1)` 和 `(4,)` 靠右对齐，看看哪些数会重复。
#
# </details>
# <details><summary>大于零。</summary>
#
# 正确。那一列横向重复，向量纵向重复，所以差的形状是 `(4, 4)`。十六个元素中，有十二个是拿目标值与**其他**样本的预测值相比。
#
# </details>
# <details><summary>报错，因为形状不同。</summary>
#
# 真能报错倒好了。这两个形状符合广播规则，numpy 不会觉得有任何问题。
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} english="9f4b43b7"
# ## 0.4 操作交互图
#
# 图中橙色的部分都可以调整。橙色圆环和滑块既可以拖动，也可以点击后用方向键控制。圆角按钮会跳到值得一看的设置，点击“重置”则恢复原状。后面有些图是动画，带有播放、前进一步、回到开头等按钮。

# %% slideshow={"slide_type": "slide"}
figures.broadcasting()

# %% [markdown] slideshow={"slide_type": "notes"} english="4ef7006c"
# **动手试，留心看。**
#
# 1. 拖动圆环，让直线穿过全部四个点。此时每个误差都是零。
# 2. 把 $y$ 的形状切换为 `(4, 1)`。四个真正的误差还在，位于对角线上。但求均值时多算了十二个元素，于是直线明明完美，结果却是 10。
# 3. 保持这个形状，转动直线，使平方的均值尽可能小。最后得到的竟是**水平**直线，均值为 5。可见，犯了这个错误的程序不会崩溃，只会不声不响地学出一个与输入无关的模型。

# %% [markdown] slideshow={"slide_type": "subslide"} english="351b92df"
# > **注意。** `(n, 1)` 减 `(n,)`，结果的形状是 `(n, n)`。目标值和预测值都应存为普通向量；`.ravel()` 可以把一列变成普通向量。发现结果不对劲，先把形状打印出来看看。

# %% slideshow={"slide_type": "fragment"}
y_hat = y.copy()
np.mean((column - y_hat) ** 2), np.mean((column.ravel() - y_hat) ** 2)

# %% [markdown] slideshow={"slide_type": "slide"} english="4b01c6ac"
# ## 0.5 完成习题
#
# **习题。** 把表格的每一列减去该列的均值，称为**中心化**（centring）。请把 `...` 换成一行代码，返回中心化后的表格，然后运行单元格。检查器会用几组输入测试你的函数，并尽可能指出错在哪里。不妨先写 `return X - X.mean()`，看看它怎么说。


# %% slideshow={"slide_type": "fragment"}
def centre_columns(X):
    """X (n, m) -> (n, m)"""
    ...  # your code here


exercises.check("centre_columns", centre_columns)

# %% [markdown] slideshow={"slide_type": "notes"} english="c6df4c4f"
# 检查结果下方有两条提示和一份解答，点击后才会展开。有些习题还会把你的函数和正确的函数画在一起对比。每次修改函数后，请重新运行下一个单元格。

# %% slideshow={"slide_type": "subslide"}
exercises.compare("centre_columns", centre_columns)

# %% [markdown] slideshow={"slide_type": "slide"} english="684387c7"
# ## 0.6 自己做一幅图
#
# 一幅交互图由一个绘图函数和若干控件组成。`scene` 先布置好固定不动的部分，再返回函数 `draw`。每当控件发生变化，就会以各控件的当前值为参数调用 `draw`。下例画一条波形，横轴是时间（`time`），纵轴是高度（`height`）。


# %% slideshow={"slide_type": "subslide"}
def scene(page):
    pen = live.panel(page, xlim=(0, 1), ylim=(-2, 2), xlabel="time (s)", ylabel="height (m)")
    t = np.linspace(0, 1, 200)

    def draw(waves):
        pen.line(t, np.sin(2 * np.pi * waves * t), color="teal")

    return draw


# %% slideshow={"slide_type": "subslide"}
live.LiveFigure(scene, {"waves": live.slider("waves", 2, 0.5, 8, 0.1)}, title="My first figure")

# %% [markdown] slideshow={"slide_type": "notes"} english="6162a4a5"
# 滑块 `waves`（波的个数）的初始值为 2，范围从 0.5 到 8，每格 0.1。试着再加一个控制波高的滑块 `height`：把它加到字典和 `draw` 中，然后重新运行这两个单元格。在 `draw` 里，`pen.axes` 就是普通的 matplotlib 子图，所以 `pen.axes.scatter` 之类的方法也都能用。

# %% [markdown] slideshow={"slide_type": "slide"} english="f73d8873"
# ## 0.7 课程地图
#
# 各章最好按顺序阅读。如果想跳着读，可参考最后一列，那里列出了每章直接用到的内容。我们先学习预测数值，这类问题称为**回归**（regression）。
#
# | 章 | 要回答的问题 | 预备知识 |
# |:--|:--|:--|
# | [1. 最小二乘法](01_least_squares.ipynb) | 哪条直线最好？ | 导数、矩阵；1.6 节用到特征值 |
# | [2. 投影](02_projection.ipynb) | 三个互相矛盾的方程，该怎么解？ | 第 1 章 |
# | [3. 似然](03_likelihood.ipynb) | 为什么用比例来估计概率？ | 第 1 章、概率 |
# | [4. 偏差与方差](04_bias_variance.ipynb) | 如果重新收集一次数据，会怎样？ | 第 1–3 章 |
# | [5. 岭回归](05_ridge.ipynb) | 几乎相同的特征，为什么权值一正一负？ | 第 1、2、4 章、特征值 |
# | [6. 验证与学习曲线](06_validation.ipynb) | 该增加数据，还是更换模型？ | 第 2、4、5 章 |

# %% [markdown] slideshow={"slide_type": "subslide"} english="3124bd37"
# 接着学习预测类别，例如患病还是健康，这类问题称为**分类**（classification）。
#
# | 章 | 要回答的问题 | 预备知识 |
# |:--|:--|:--|
# | [7. 逻辑斯谛回归](07_logistic.ipynb) | 得分怎样变成概率？ | 第 1、3、6 章 |
# | [8. 逻辑斯谛回归的正则化](08_regularised_logistic.ipynb) | 为什么完美的分类反而会让训练失败？ | 第 5–7 章 |
# | [9. 精确率、召回率与 ROC](09_roc.ipynb) | 准确率 99% 的检测仪，会毫无用处吗？ | 第 6–8 章 |
# | [10. 感知机](10_perceptron.ipynb) | 每次只纠正一个错误，会有纠正完的时候吗？ | 第 1、7、8 章 |
# | [11. 支持向量机](11_svm.ipynb) | 能分开两类的直线中，哪条最可信？ | 第 6–8、10 章 |
# | [12. 多层感知机](12_mlp.ipynb) | 一条直线解决不了异或问题，两条为什么就行？ | 第 1、6–10 章 |
#
# 最后，把所学的知识用起来。
#
# | 章 | 要回答的问题 | 预备知识 |
# |:--|:--|:--|
# | [13. 你自己的数据](13_your_data.ipynb) | 换成你关心的数据，这些方法还管用吗？ | 第 1、5–9 章 |

# %% [markdown] slideshow={"slide_type": "slide"} english="283bb70f"
# ## 0.8 记号
#
# 下面几张表和[术语表](glossary.ipynb)供需要时查阅。各章用到某个符号时，都会加以说明。

# %% [markdown] slideshow={"slide_type": "subslide"} english="43bfe981"
# | 数据与模型 | 代码中 | 含义 |
# |:--|:--|:--|
# | $n$、$m$ | `n`、`m` | 样本数（行数）和特征数 |
# | $X$、$p$ | `X` | 特征矩阵，每行一个样本；加上全 1 列后共有 $p = m + 1$ 列 |
# | $x_i$、$y_i$ | `X[i]`、`y[i]` | 第 $i$ 行的特征和目标值；行号在公式中从 1 开始，在 Python 中从 0 开始 |
# | $y$、$\hat y$ | `y`、`y_hat` | 目标值及其预测值；字母戴上“帽子”表示估计值 |
# | $w$ | `w`、`.coef` | 权值；`.coef` 不含截距 |
# | $w_0$ 或 $b$ | `b`、`.intercept` | 截距；第 5 章中不包含在 $w$ 内，从第 7 章起记作 $b$，通常也不包含在内 |
#
# 课程库的拟合函数会自动添加全 1 列，只需传入特征。

# %% [markdown] slideshow={"slide_type": "subslide"} english="b75d3038"
# | 向量与矩阵 | 代码中 | 含义 |
# |:--|:--|:--|
# | $X^\top$、$w^\top x$、$\lVert w \rVert$ | `X.T`、`w @ x`、`np.linalg.norm(w)` | 转置、点积（也记作 $w \cdot x$）、长度 |
# | $I$、$A^{-1}$、$\operatorname{tr} A$ | `np.eye(n)`、`np.linalg.inv(A)`、`np.trace(A)` | 单位矩阵、逆矩阵、迹（对角元素之和） |
# | $\bar x$、$S_{xy}$ | `x.mean()` | 上加横线表示均值；$S_{xy} = \sum_i (x_i - \bar x)(y_i - \bar y)$ |
# | $H$、$H_{ii}$ | `H` | 帽子矩阵、第 $i$ 行的杠杆值 |
# | $\lambda_j$、$\lambda_{\max}$ | | 带下标时表示特征值 |
# | $X = UDV^\top$、$d_j$、$\kappa$ | `U, d, Vt` | 奇异值分解、奇异值、条件数 |

# %% [markdown] slideshow={"slide_type": "subslide"} english="6dbe8535"
# | 概率 | 代码中 | 含义 |
# |:--|:--|:--|
# | $\varepsilon$、$\sigma^2$ | `sigma**2` | 目标值中的误差项（噪声）及其方差 |
# | $P$、$\mathrm E$ | | 概率、期望 |
# | $\mathrm{Var}$、SD、$\mathrm{Cov}$、$\rho$ | | 方差、标准差、协方差、相关系数 |
# | $\theta$、$\mathcal L$、$\ell$ | `theta` | 未知参数、它的似然、对数似然 |
# | $f$、$\hat f$ | | 第 4、6 章：真实曲线、拟合曲线 |
# | $\log$ | `np.log` | 一律指自然对数 |

# %% [markdown] slideshow={"slide_type": "subslide"} english="2d923233"
# | 拟合 | 代码中 | 含义 |
# |:--|:--|:--|
# | $r$、RSS、MSE | `y - y_hat` | 残差、残差平方和、均方误差 $\mathrm{RSS}/n$ |
# | $L$ | `loss` | 损失：第 1 章为 $\mathrm{RSS}/(2n)$，第 7、8、10 章为各样本损失 $L_i$ 之和，第 12 章为其平均 |
# | $\nabla L$、$\eta$、$\leftarrow$ | `gradient`、`eta`、`=` | 损失的梯度、沿负梯度方向的步长、“更新为” |
# | $J$、$\lambda$、$C$ | `lam`、`C` | 损失加罚项、惩罚系数、$C = 1/\lambda$ |
#
# $J$ 通常是各样本的损失**之和**加上 $\frac{\lambda}{2} \lVert w \rVert^2$，其中截距不受惩罚，每个残差的损失取为 $\tfrac12 r_i^2$。第 11 章把整个式子乘以 $C$。

# %% [markdown] slideshow={"slide_type": "subslide"} english="6a0fa991"
# | 分类 | 代码中 | 含义 |
# |:--|:--|:--|
# | $y$、$\tilde y$ | `y` | 标记：第 7–9 章取 0 或 1，并记 $\tilde y = 2y - 1$；第 10、11 章取 $\pm 1$；第 12 章为 $K$ 类之一 |
# | $s = w^\top x + b$ | `X @ w + b` | 得分，其正负决定类别 |
# | $y\,s$ | `signed` | 函数间隔，标记取 $\pm 1$；第 7 章写作 $\tilde y\,s$，第 8 章简记为 $z$ |
# | $p = \sigma(s)$ | `sigmoid(s)` | 标记为 1 的概率；这里的 $\sigma$ 是 sigmoid 函数 |
# | $t$、$n_+$、$n_-$、$\pi$ | | 第 9 章：阈值、正例数、负例数、正例比例 |
# | TP、FP、FN、TN | `tp`、`fp`、`fn`、`tn` | 真正例、假正例、假负例、真负例的个数 |

# %% [markdown] slideshow={"slide_type": "subslide"} english="eddefe58"
# | 间隔与网络 | 代码中 | 含义 |
# |:--|:--|:--|
# | $\tilde x$、$v$ | | 第 10、11 章：$(x, 1)$ 和 $(w, b)$ |
# | $R$、$\gamma$ | `R`、`gamma` | 点集 $\tilde x_i$ 的半径和间隔 |
# | $\alpha_i$、$\xi_i$ | `alpha` | 第 $i$ 个点对 $w$ 的贡献大小、该点的松弛变量 |
# | $z$、$h$ | `Z`、`H` | 第 12 章：一个单元的加权和及其输出；大写表示一整层在所有样本上的值 |
# | $W$、$b$ | `W1`、`b1` | 一层的权值（每个单元一列）和偏置 |
# | $S$、$P$、$Y$ | `P`、`Y` | 得分、概率和标记，每个类别一列 |

# %% [markdown] slideshow={"slide_type": "subslide"} english="8073be4e"
# 字母有限，难免重复使用，$p$ 和 $\sigma$ 就是例子。某一章若把字母另作他用，会重新给出定义。下面这些尤其要留意。
#
# | 符号 | 其他含义（所在章） | 符号 | 其他含义（所在章） |
# |:--|:--|:--|:--|
# | $x_1$、$x_2$ | 任一样本的第一、第二个**特征** | $G$ | Gram 矩阵（10）、梯度（12） |
# | $b$ | 拉普拉斯噪声的尺度（3）、向量（4、5） | $H$ | 二阶导数矩阵（7） |
# | $C$ | 线性估计量的矩阵（4） | $s$ | 一列中各分量的间距（2） |
# | $d$ | 偏移（1–4）、距离（7、11）、次数（8）、宽度（12） | $s_j$ | 收缩因子（5） |
# | $f$ | 密度（3）、激活函数（12） | $z_i$ | 向量 $y_i \tilde x_i$（11） |

# %% [markdown] slideshow={"slide_type": "slide"} english="0c8afa3f"
# ## 本章小结
#
# - 打开一章，**运行所有单元格**，再从头读起。先猜结果，再看答案。
# - 图中橙色的部分都可以调整。
# - 对每个数组的形状都要心中有数。`(n, 1)` 减 `(n,)` 得到的是 $n \times n$ 的表格。

# %% slideshow={"slide_type": "skip"}
exercises.progress("start_here")

# %% [markdown] slideshow={"slide_type": "skip"} english="9c20f00a"
# **延伸阅读。** NumPy 手册中的“NumPy: the absolute basics for beginners”和“Broadcasting”两篇。如果线性代数、微积分或概率有些生疏，可读 Deisenroth、Faisal 和 Ong 的 *Mathematics for Machine Learning* 第 2–6 章。
#
# **下一章：** [1. 最小二乘法](01_least_squares.ipynb)，讨论哪条直线最好。
#
# **术语表：** [本课程的全部术语](glossary.ipynb)。
