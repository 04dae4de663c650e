# %% [markdown] slideshow={"slide_type": "skip"} english="830a4597"
# # 术语表
#
# 这里收录各章定义的术语，并附英文原名。词条按英文的字母顺序排列，标题中的字母也指英文的首字母。要查找中文术语或 RSS 这样的缩写，请按 Ctrl+F 在本页搜索。每个链接都会打开相应的一章，链接上的数字表示该术语在哪一节讲解。数学符号见 [0.8](00_start_here.ipynb) 节。

# %% [markdown] slideshow={"slide_type": "skip"} english="270d7db7"
# ## A–C
#
# | 术语 | 含义 | 节 |
# |:--|:--|:--|
# | **绝对损失**<br>absolute loss | 残差的绝对值之和 $\sum_i \lvert r_i \rvert$。它不易受极端目标值的影响，却抵挡不住极端的特征取值。 | [1.5](01_least_squares.ipynb) |
# | **准确率**<br>accuracy | 分类器的全部预测中，正确的预测所占的比例。 | [6.7](06_validation.ipynb) |
# | **激活函数**<br>activation | 单元求出加权和之后，作用在加权和上的函数。如果它不是非线性的，叠加再多的层也只相当于一层。 | [12.2](12_mlp.ipynb) |
# | **Adam**<br>Adam | 梯度下降法的一种变体：对最近的梯度取平均，并为每个权值分别确定步长。 | [12.7](12_mlp.ipynb) |
# | **仿射**<br>affine | 线性部分加上常数，如 $xW + b$。两个仿射变换复合之后仍是仿射变换。 | [12.2](12_mlp.ipynb) |
# | **算法**<br>algorithm | 寻找使损失最小的权值的方法。拟合要做三项选择，先是模型和损失，第三项就是算法。 | [1.1](01_least_squares.ipynb) |
# | **对齐度**<br>alignment | Novikoff 定理的证明中，当前权值与一组固定权值的点积 $u^\top v$，后者长度为 1，且能把两类分开。每次更新至少使对齐度增加 $\eta\gamma$。 | [10.5](10_perceptron.ipynb) |
# | **AUC**<br>AUC (area under the curve) | ROC 曲线下面积。它等于随机取一个正例和一个负例时，正例得分更高的概率，得分相同算一半。 | [9.5](09_roc.ipynb) |
# | **反向传播**<br>backpropagation | 从损失出发，由后向前运用链式法则，求出损失对网络中每个权值的导数。这一步并不改变权值。 | [12.4](12_mlp.ipynb) |
# | **基线**<br>baseline | 不使用特征的模型，例如总以训练样本的均值作为预测。模型要有用，就必须在留出的样本上胜过基线。 | [13.2](13_your_data.ipynb) |
# | **贝叶斯公式**<br>Bayes' rule | 由“已知 B 时 A 的概率”求“已知 A 时 B 的概率”的公式。利用它，可由 TPR、FPR 和正例比例求出精确率。 | [9.6](09_roc.ipynb) |
# | **良性**<br>benign | 指肿瘤不是恶性的，即不是癌症。在本课程的数据表中，其标记为 0。 | [7.10](07_logistic.ipynb) |
# | **伯努利**<br>Bernoulli (variable) | 伯努利变量以某个概率 $\theta$ 取 1，否则取 0。 | [3.1](03_likelihood.ipynb) |
# | **最佳线性无偏估计量**<br>best linear unbiased estimator (BLUE) | 在关于 $y$ 线性的无偏估计量中，方差最小的那一个。 | [4.4](04_bias_variance.ipynb) |
# | **偏置**<br>bias (of a unit) | 单元的加权和中的截距 $b$。 | [12.2](12_mlp.ipynb) |
# | **偏差**<br>bias (of an estimator) | 估计量在所有可能得到的数据集上的平均值减去真实值，即 $\mathrm E[\hat\theta] - \theta$。偏差不是训练误差。 | [4.2](04_bias_variance.ipynb) |
# | **偏差-方差分解**<br>bias–variance decomposition | 若新噪声的均值为零，且与拟合结果独立，则在新目标值上的期望平方误差等于偏差² + 方差 + $\sigma^2$。 | [4.6](04_bias_variance.ipynb) |
# | **偏差-方差权衡**<br>bias–variance trade-off | 一种常见的规律：模型越灵活，偏差越小，方差越大。 | [4.7](04_bias_variance.ipynb) |
# | **分箱**<br>bin | 把预测概率分成若干区间，每个区间称为一个箱。同一箱内的样本合在一起，用来检查校准情况。 | [7.8](07_logistic.ipynb) |
# | **自助法**<br>bootstrap | 从数据表中有放回地抽取同样多的样本，用来模拟新数据，再重新拟合。重复多次，由这些结果的分散程度估计原拟合结果的波动。 | [4.9](04_bias_variance.ipynb) |
# | **决策边界**<br>boundary | 分类器的预测发生改变的地方。线性分类器的决策边界是 $w^\top x + b = 0$。 | [7.2](07_logistic.ipynb) |
# | **广播**<br>broadcasting | numpy 处理形状不同的数组的规则：把形状靠右对齐，哪个方向的长度为 1 或缺失，就沿哪个方向重复。 | [0.2](00_start_here.ipynb) |
# | **校准**<br>calibrated | 若对每个 $p$，在模型给出的概率约为 $p$ 的样本中，正例的比例也约为 $p$，则称模型是校准的。 | [7.8](07_logistic.ipynb) |
# | **柯西-施瓦茨不等式**<br>Cauchy–Schwarz inequality | 点积的绝对值不超过两个向量的长度之积：$\lvert u^\top v \rvert \le \lVert u \rVert \lVert v \rVert$。 | [8.2](08_regularised_logistic.ipynb) |
# | **单元格**<br>cell | 笔记本中的一块内容，可以是文字，也可以是代码。 | [0.1](00_start_here.ipynb) |
# | **中心差分**<br>central difference | 取很小的 $h$，用 $(f(w + h) - f(w - h))/(2h)$ 估计导数。可用来检验梯度。 | [1.7](01_least_squares.ipynb) |
# | **中心化**<br>centre | 把每一列减去该列的均值。 | [0.5](00_start_here.ipynb) |
# | **链式法则**<br>chain rule | 若 $u$ 只通过 $v_1, v_2, \dots$ 影响 $L$，则 $\partial L/\partial u = \sum_k (\partial L/\partial v_k)(\partial v_k/\partial u)$。 | [12.4](12_mlp.ipynb) |
# | **类别**<br>class | 样本可能归属的组，例如及格或不及格。 | [7.1](07_logistic.ipynb) |
# | **分类**<br>classification | 预测类别。 | [0.7](00_start_here.ipynb) |
# | **分类器**<br>classifier | 根据样本的特征预测其标记的规则。 | [6.7](06_validation.ipynb) |
# | **列空间**<br>column space | 矩阵各列的所有线性组合 $Xw$ 构成的集合。 | [2.2](02_projection.ipynb) |
# | **条件数**<br>condition number | 矩阵的最大奇异值与最小奇异值之比，记作 $\kappa$。求解 $Aw = b$ 时，$b$ 的相对误差至多放大这么多倍。 | [5.3](05_ridge.ipynb) |
# | **混杂**<br>confounding | 模型之外的某个因素同时影响某个特征和目标值，于是该特征能预测目标值，却未必是其原因。 | [8.6](08_regularised_logistic.ipynb) |
# | **混淆矩阵**<br>confusion matrix | 按预测类别与真实类别的每种组合统计样本数的表格。 | [9.2](09_roc.ipynb) |
# | **收敛**<br>converged | 指感知机因为不再有误分类点而停止。 | [10.3](10_perceptron.ipynb) |
# | **凸**<br>convex | 若光滑函数沿任何直线的二阶导数都非负，则称它是凸的。因此，梯度为零的点就是最小值点。 | [7.6](07_logistic.ipynb) |
# | **相关系数**<br>correlation | $S_{xy}/\sqrt{S_{xx} S_{yy}}$，取值在 $-1$ 到 1 之间，表示各点在多大程度上排成一条下降或上升的直线。 | [1.4](01_least_squares.ipynb) |
# | **间隔带**<br>corridor | SVM 中得分介于 $-1$ 和 $+1$ 之间的带状区域，宽度为 $2/\lVert w \rVert$。 | [11.2](11_svm.ipynb) |
# | **协方差矩阵**<br>covariance matrix | 对随机向量而言，指 $\mathrm E[(u - \mathrm E[u])(u - \mathrm E[u])^\top]$。对角线上是各分量的方差，其余元素表明哪些分量会一起波动。 | [4.3](04_bias_variance.ipynb) |
# | **交叉熵**<br>cross-entropy | 对数损失的别名。 | [7.3](07_logistic.ipynb) |
# | **交叉验证**<br>cross-validation ($k$-fold) | 把样本分成 $k$ 折，轮流留出一折，用其余各折重新拟合，最后对 $k$ 个结果取平均。 | [6.2](06_validation.ipynb) |

# %% [markdown] slideshow={"slide_type": "skip"} english="43c3f9fd"
# ## D–F
#
# | 术语 | 含义 | 节 |
# |:--|:--|:--|
# | **小数点符号**<br>decimal mark | 文件中用来隔开整数部分和小数部分的圆点或逗号。 | [13.1](13_your_data.ipynb) |
# | **次数**<br>degree | 多项式中最高的幂次。有多个输入时，指各乘积项中因子个数的最大值。 | [4.5](04_bias_variance.ipynb) |
# | **密度**<br>density | 单位长度上的概率：落在 $r$ 附近长为 $\Delta$ 的小区间内的概率约为 $f(r)\,\Delta$。密度可以大于 1。 | [3.5](03_likelihood.ipynb) |
# | **设计矩阵**<br>design matrix | 矩阵 $X$：每个样本占一行，每个特征占一列，另有一列全为 1。 | [1.2](01_least_squares.ipynb) |
# | **判别模型**<br>discriminative | 只学习如何区分各个类别，而不描述每一类的点如何分布的模型。 | [10.1](10_perceptron.ipynb) |
# | **点积**<br>dot product | $u^\top v = \sum_i u_i v_i$，也记作 $u \cdot v$，又称内积。 | [2.3](02_projection.ipynb) |
# | **对偶形式**<br>dual form | 感知机的一种写法：每个点对应一个数 $\alpha_i$，使 $w = \sum_i \alpha_i y_i x_i$。这种形式只用到各点之间的点积。 | [10.6](10_perceptron.ipynb) |
# | **哑特征**<br>dummy feature | 在每个样本上都取 1 的特征，其权值就是截距。 | [1.2](01_least_squares.ipynb) |
# | **间隔边界**<br>edge | SVM 间隔带两侧的两条直线 $w^\top x + b = \pm 1$。 | [11.2](11_svm.ipynb) |
# | **经验风险**<br>empirical risk | 训练集上的平均损失。 | [6.4](06_validation.ipynb) |
# | **编码**<br>encoding | 把文件中的字节转换成字符的规则。 | [13.1](13_your_data.ipynb) |
# | **误差项**<br>error (in a model) | 目标值中连真实权值也解释不了的部分 $\varepsilon_i$。与残差不同，误差项无法观测。 | [1.2](01_least_squares.ipynb) |
# | **估计值**<br>estimate | 估计量根据某一个数据集给出的具体结果。 | [4.1](04_bias_variance.ipynb) |
# | **估计量**<br>estimator | 根据数据推测未知量的规则。 | [4.1](04_bias_variance.ipynb) |
# | **异或**<br>exclusive or (XOR) | 两个开关中恰有一个打开时才回答“是”的规则。它的四种情形无法用直线正确分开。 | [8.5](08_regularised_logistic.ipynb) |
# | **期望**<br>expectation | 随机变量的所有可能取值按概率加权的平均值 $\mathrm E[u]$。 | [4.1](04_bias_variance.ipynb) |
# | **外推**<br>extrapolate | 在训练输入的范围之外作预测。 | [6.3](06_validation.ipynb) |
# | **F1 值**<br>F1 score | 精确率与召回率的调和平均，即 $2\,\mathrm{TP}/(2\,\mathrm{TP} + \mathrm{FP} + \mathrm{FN})$。 | [9.3](09_roc.ipynb) |
# | **假负例**<br>false negative (FN) | 被预测为负类的正例，即漏报。 | [9.2](09_roc.ipynb) |
# | **假正例**<br>false positive (FP) | 被预测为正类的负例，即误报。 | [9.2](09_roc.ipynb) |
# | **假正例率**<br>false positive rate (FPR) | 负例中被判为正类的比例，即 $\mathrm{FP}/(\mathrm{FP} + \mathrm{TN})$。 | [9.3](09_roc.ipynb) |
# | **特征**<br>feature | 对每个样本测得或算出、用作预测依据的量，即 $X$ 的一列。 | [0.2](00_start_here.ipynb) |
# | **特征工程**<br>feature engineering | 构造新的特征（如输入的乘积），使简单的模型也能拟合数据。 | [8.5](08_regularised_logistic.ipynb) |
# | **前馈**<br>feedforward | 指网络中的数值从输入到输出单向流动，没有回路。 | [12.3](12_mlp.ipynb) |
# | **拟合值**<br>fitted value | 拟合所得的模型对自己的训练样本给出的预测，即 $\hat y = X\hat w$ 的一个分量。 | [2.2](02_projection.ipynb) |
# | **判为正类**<br>flag | 预测某个样本属于正类。 | [9.1](09_roc.ipynb) |
# | **浮点数**<br>float | 计算机通常使用的数，约有十六位有效数字，能表示的范围有限。 | [3.4](03_likelihood.ipynb) |
# | **折**<br>fold | 交叉验证把样本分成大小几乎相等的若干份，每一份称为一折。 | [6.2](06_validation.ipynb) |
# | **前向传播**<br>forward pass | 从特征到输出，逐层计算网络中的各个数值。 | [12.3](12_mlp.ipynb) |
# | **新目标值**<br>fresh targets | 输入与训练集相同，而噪声重新独立抽取所得到的目标值。 | [6.1](06_validation.ipynb) |
# | **列满秩**<br>full column rank | 指矩阵的各列线性无关。当且仅当此时，$X^\top X$ 可逆。 | [2.5](02_projection.ipynb) |
# | **全连接**<br>fully connected | 指网络中每个单元都接收前一层所有单元的输出，而不接收同层单元的输出。 | [12.3](12_mlp.ipynb) |

# %% [markdown] slideshow={"slide_type": "skip"} english="abe4ff72"
# ## G–K
#
# | 术语 | 含义 | 节 |
# |:--|:--|:--|
# | **高斯-马尔可夫定理**<br>Gauss–Markov theorem | 设线性模型正确且列满秩，各误差项互不相关、均值为零、方差相等，则任何关于 $y$ 线性的无偏估计量，方差都不小于最小二乘估计量的方差。 | [4.4](04_bias_variance.ipynb) |
# | **高斯分布**<br>Gaussian | 钟形的分布，又称正态分布。均值为零时，其密度正比于 $e^{-r^2/(2\sigma^2)}$。 | [3.5](03_likelihood.ipynb) |
# | **泛化**<br>generalisation | 对与训练集来源相同的新数据也能作出好的预测。 | [4.5](04_bias_variance.ipynb) |
# | **几何间隔**<br>geometric margin | 各点的 $y_i s_i/\lVert w \rVert$ 中的最小值。若直线能把两类分开，它就是直线到最近的点的距离。 | [11.1](11_svm.ipynb) |
# | **梯度**<br>gradient | 函数的各个偏导数组成的向量，指向函数上升最快的方向。 | [1.4](01_least_squares.ipynb) |
# | **梯度下降法**<br>gradient descent | 沿负梯度方向一步步移动，以寻找最小值：$w \leftarrow w - \eta\, \nabla L(w)$。 | [1.6](01_least_squares.ipynb) |
# | **Gram 矩阵**<br>Gram matrix | 由各行两两之间的点积组成的 $n \times n$ 矩阵 $XX^\top$。 | [10.6](10_perceptron.ipynb) |
# | **硬间隔**<br>hard-margin (SVM) | 硬间隔 SVM 要求每个点的函数间隔至少为 1，并在此约束下最小化 $\frac12 \lVert w \rVert^2$。只有数据线性可分时才有解。 | [11.2](11_svm.ipynb) |
# | **调和平均**<br>harmonic mean | 各数倒数的平均值的倒数。只要有一个数很小，调和平均就很小。 | [9.3](09_roc.ipynb) |
# | **帽子矩阵**<br>hat matrix | 把目标值变成最小二乘拟合值的矩阵。列满秩时，$H = X(X^\top X)^{-1}X^\top$。 | [2.5](02_projection.ipynb) |
# | **表头行**<br>header row | 文件中写有各列名称的那一行。 | [13.1](13_your_data.ipynb) |
# | **尾部更重**<br>heavier tails | 指在远离中心处，一种密度比另一种衰减得慢，也称重尾。在这种密度下，极端值不那么罕见。 | [3.7](03_likelihood.ipynb) |
# | **黑塞矩阵**<br>Hessian | 函数的二阶偏导数组成的矩阵，其特征值是损失曲面这个“山谷”的曲率。 | [7.6](07_logistic.ipynb) |
# | **异方差性**<br>heteroscedasticity | 各误差项的方差不全相等。 | [4.3](04_bias_variance.ipynb) |
# | **隐单元**<br>hidden (unit) | 位于输入与输出之间的单元，数据中没有它的目标值。 | [12.2](12_mlp.ipynb) |
# | **隐层**<br>hidden layer | 由隐单元组成的一层，其输出是下一层的特征。 | [12.3](12_mlp.ipynb) |
# | **合页损失**<br>hinge loss | $\max(0, 1 - y\,s)$。它既惩罚误分类点，也惩罚分类正确但落在间隔带内的点。 | [11.3](11_svm.ipynb) |
# | **留出法**<br>hold-out | 只划分一次：用大部分样本拟合，用其余样本评价。 | [6.2](06_validation.ipynb) |
# | **同方差性**<br>homoscedasticity | 所有误差项的方差都相等。 | [4.3](04_bias_variance.ipynb) |
# | **超参数**<br>hyperparameter | 不由拟合过程自行确定的设置，如次数或 $\lambda$。 | [6.2](06_validation.ipynb) |
# | **超平面**<br>hyperplane | 满足 $w^\top x + b = 0$ 的点的集合，其中 $w \ne 0$。有两个特征时是直线，有三个时是平面，依此类推。 | [10.1](10_perceptron.ipynb) |
# | **病态**<br>ill-conditioned | 指问题虽有唯一解，但解对数据非常敏感。 | [5.3](05_ridge.ipynb) |
# | **不适定**<br>ill-posed | 指问题无解，或有多个解，或数据稍有变动，解就发生跳变。 | [5.3](05_ridge.ipynb) |
# | **独立**<br>independent | 指知道一部分随机结果，对推测其余结果毫无帮助。当且仅当此时，它们同时出现的概率等于各自概率的乘积。 | [3.1](03_likelihood.ipynb) |
# | **初始化**<br>initialisation | 选定训练开始时的权值。网络的权值要随机选取，各单元才能学得互不相同。 | [12.6](12_mlp.ipynb) |
# | **内积**<br>inner product | 点积的别名。 | [10.1](10_perceptron.ipynb) |
# | **输入**<br>input | 用作预测依据的原始数值。特征可以是输入本身，也可以由输入算出。 | [4.1](04_bias_variance.ipynb) |
# | **输入层**<br>input layer | 网络的第一层，只用来存放特征。 | [12.3](12_mlp.ipynb) |
# | **交互作用**<br>interaction | 一个输入的作用取决于另一个输入的取值。 | [8.5](08_regularised_logistic.ipynb) |
# | **截距**<br>intercept | 线性模型的常数项 $w_0$ 或 $b$，即所有特征都为零时的加权和。 | [1.2](01_least_squares.ipynb) |
# | **内点法**<br>interior-point method | 一种算法：始终严格保持在约束范围的内部，而每一步都允许离约束的边界更近一些。 | [11.5](11_svm.ipynb) |
# | **不可约误差**<br>irreducible error | 新目标值中噪声的方差 $\sigma^2$。即便用真实函数来预测，也有这么大的期望平方误差。 | [4.6](04_bias_variance.ipynb) |
# | **迭代重加权最小二乘法**<br>iteratively reweighted least squares | 用于逻辑斯谛回归的牛顿法，其中每一步都是一次加权最小二乘拟合。 | [7.7](07_logistic.ipynb) |
# | **联合高斯分布**<br>jointly Gaussian | 若几个随机变量的任意加权和都服从高斯分布，则称它们服从联合高斯分布。此时，不相关就意味着独立。 | [3.6](03_likelihood.ipynb) |
# | **内核**<br>kernel (of a notebook) | 运行单元格的 Python 进程。在重启之前，它会记住所有定义过的名字。 | [0.1](00_start_here.ipynb) |
# | **核技巧**<br>kernel trick | 只通过点积来使用大量特征，而不必真的把这些特征构造出来。 | [10.6](10_perceptron.ipynb) |

# %% [markdown] slideshow={"slide_type": "skip"} english="bc817fbd"
# ## L–M
#
# | 术语 | 含义 | 节 |
# |:--|:--|:--|
# | **L1 罚项**<br>L1 penalty | 罚项 $\lambda \sum_j \lvert w_j \rvert$，能使权值恰好为零。 | [8.4](08_regularised_logistic.ipynb) |
# | **L2 罚项**<br>L2 penalty | 罚项 $\frac\lambda2 \lVert w \rVert^2$，岭回归用的就是它。 | [8.2](08_regularised_logistic.ipynb) |
# | **标记**<br>label | 样本的目标值所记录的类别。 | [6.7](06_validation.ipynb) |
# | **拉普拉斯分布**<br>Laplace | 密度为 $e^{-\lvert r \rvert/b}/(2b)$ 的分布。其峰顶是尖的，尾部比高斯分布更重。 | [3.7](03_likelihood.ipynb) |
# | **Lasso**<br>lasso | 带 L1 罚项的回归。 | [8.4](08_regularised_logistic.ipynb) |
# | **数据泄漏**<br>leakage | 留出样本的某些信息进入了拟合过程，于是这些样本不再能公正地检验模型。 | [6.7](06_validation.ipynb) |
# | **学习曲线**<br>learning curve | 某个流程的训练误差或验证误差随训练样本数变化的曲线。 | [6.6](06_validation.ipynb) |
# | **学习率**<br>learning rate | 步长的别名。 | [1.6](01_least_squares.ipynb) |
# | **最小一乘法**<br>least absolute deviations (LAD) | 使绝对损失最小的拟合方法。若各误差项独立，且服从同一尺度的拉普拉斯分布，它给出的拟合似然最大。 | [3.7](03_likelihood.ipynb) |
# | **留一交叉验证**<br>leave-one-out | 每一折只有一个样本的交叉验证。 | [6.3](06_validation.ipynb) |
# | **力臂**<br>lever | 点相对于均值的偏移 $x_i - \bar x$。力臂越长，该点的目标值越能使最小二乘直线转动。 | [1.5](01_least_squares.ipynb) |
# | **杠杆值**<br>leverage | 帽子矩阵的对角元 $H_{ii}$，即只把 $y_i$ 增加 1 时 $\hat y_i$ 的增量。 | [2.5](02_projection.ipynb) |
# | **似然**<br>likelihood | 把观测数据的概率（或密度）看作参数的函数，就是似然。它不是参数的概率分布。 | [3.1](03_likelihood.ipynb) |
# | **线性**<br>linear (estimator) | 线性估计量是形如 $Cy$ 的估计量，其中矩阵 $C$ 可以依赖于 $X$，但不能依赖于 $y$。 | [4.3](04_bias_variance.ipynb) |
# | **线性分类器**<br>linear classifier | 按得分 $w^\top x + b$ 的符号作预测的分类器，因此其决策边界在特征空间中是平直的。 | [7.4](07_logistic.ipynb) |
# | **线性组合**<br>linear combination | 若干向量各乘一个数再相加。$Xw$ 是 $X$ 各列的线性组合。 | [2.1](02_projection.ipynb) |
# | **线性回归**<br>linear regression | 用 $\hat y = Xw$ 预测数值。模型关于权值是线性的，关于输入则可以是弯曲的。 | [1.2](01_least_squares.ipynb) |
# | **线性无关**<br>linearly independent | 指任何一列都不是其余各列的线性组合，因而只有 $d = 0$ 时才有 $Xd = 0$。 | [2.5](02_projection.ipynb) |
# | **线性可分**<br>linearly separable | 若存在 $(w, b)$，使每个样本的函数间隔都为正，则称两类线性可分。 | [8.1](08_regularised_logistic.ipynb) |
# | **对数似然**<br>log-likelihood | 似然的自然对数 $\ell$。取对数不改变最大值点，又能把乘积化为求和。 | [3.3](03_likelihood.ipynb) |
# | **对数损失**<br>log-loss | 模型赋予真实标记的概率的负对数，再对所有样本求和或取平均。 | [7.3](07_logistic.ipynb) |
# | **对数几率**<br>log-odds | 几率的对数 $\log(p/(1 - p))$，可以取任意实数。 | [7.2](07_logistic.ipynb) |
# | **逻辑斯谛回归**<br>logistic regression | 以得分为对数几率的分类器，即 $p = \sigma(w^\top x + b)$。通过最小化对数损失来拟合。 | [7.2](07_logistic.ipynb) |
# | **logit**<br>logit | 对数几率的别名。 | [7.2](07_logistic.ipynb) |
# | **损失**<br>loss | 衡量一组预测有多差的数。拟合就是设法使损失变小。 | [1.1](01_least_squares.ipynb) |
# | **间隔**<br>margin (Novikoff's) | 把能分开两类的权值 $(w, b)$ 缩放到长度为 1 之后，各点函数间隔的最小值 $\gamma$。与几何间隔不同，这里的长度把 $b$ 也算在内。 | [10.5](10_perceptron.ipynb) |
# | **极大似然估计**<br>maximum-likelihood estimate (MLE) | 使似然达到最大的参数值。 | [3.1](03_likelihood.ipynb) |
# | **均方误差**<br>mean squared error (MSE) | 残差平方的平均值 $\mathrm{RSS}/n$。 | [1.4](01_least_squares.ipynb) |
# | **小批量**<br>minibatch | 随机抽取的一部分样本，供一步训练使用。 | [12.7](12_mlp.ipynb) |
# | **最小范数**<br>minimum-norm (solution) | 在所有使 RSS 最小的权值向量中，长度最短的那一个称为最小范数解。 | [2.6](02_projection.ipynb) |
# | **误分类点**<br>mistake | 在感知机中，指函数间隔小于或等于零的点。 | [10.1](10_perceptron.ipynb) |
# | **模型**<br>model | 一种方法所允许的全部预测方式，例如所有的直线。 | [1.1](01_least_squares.ipynb) |
# | **多重共线性**<br>multicollinearity | 数据的某一列近似于其余各列的线性组合，因而很难由数据分别确定各列的权值。 | [5.1](05_ridge.ipynb) |
# | **多层感知机**<br>multilayer perceptron (MLP) | 由输入层、一个或多个隐层以及输出层组成的前馈神经网络。 | [12.3](12_mlp.ipynb) |

# %% [markdown] slideshow={"slide_type": "skip"} english="f0c4d6b0"
# ## N–P
#
# | 术语 | 含义 | 节 |
# |:--|:--|:--|
# | **最近均值**<br>nearest mean | 一种分类器：哪一类训练样本的均值离待分类的样本最近，就把它判为哪一类。 | [6.7](06_validation.ipynb) |
# | **负类**<br>negative (class) | 两个类别中正类以外的那一类，标记为 0 或 $-1$。 | [7.1](07_logistic.ipynb) |
# | **牛顿法**<br>Newton's method | 用斜率和曲率都与损失相同的碗形曲面作近似，跳到碗底，如此反复：$w \leftarrow w - H^{-1} \nabla L$，其中 $H$ 是黑塞矩阵。 | [7.7](07_logistic.ipynb) |
# | **噪声**<br>noise | 目标值中误差项 $\varepsilon$ 的别名。 | [3.6](03_likelihood.ipynb) |
# | **范数**<br>norm | 向量的长度 $\lVert w \rVert = \sqrt{w^\top w}$。 | [2.6](02_projection.ipynb) |
# | **正规方程**<br>normal equations | $X^\top X \hat w = X^\top y$。它的解恰好就是最小二乘法的全部解。 | [1.4](01_least_squares.ipynb) |
# | **法向量**<br>normal vector | 垂直于决策边界的向量。线性分类器的 $w$ 就是法向量，指向正类一侧。 | [7.4](07_logistic.ipynb) |
# | **归一化**<br>normalised | 指总和（或面积）等于 1。 | [3.2](03_likelihood.ipynb) |
# | **Novikoff 定理**<br>Novikoff's theorem | 若数据线性可分，且权值从零开始，则感知机至多更新 $(R/\gamma)^2$ 次。 | [10.5](10_perceptron.ipynb) |
# | **几率**<br>odds | 事件发生的概率与不发生的概率之比 $p/(1 - p)$。 | [7.2](07_logistic.ipynb) |
# | **几率比**<br>odds ratio | 逻辑斯谛回归中，特征 $j$ 增加 1 而其余特征不变时，几率所乘的倍数 $e^{w_j}$。 | [7.2](07_logistic.ipynb) |
# | **独热**<br>one-hot | 把标记写成向量：真实类别对应的分量为 1，其余分量为 0。 | [12.4](12_mlp.ipynb) |
# | **乐观度**<br>optimism | 平均而言，训练 MSE 比新目标值上的 MSE 低多少。对于最小二乘法，若各误差项互不相关且方差相等，乐观度为 $2\sigma^2 p/n$。 | [6.1](06_validation.ipynb) |
# | **普通最小二乘法**<br>ordinary least squares (OLS) | 选取权值，使残差平方和最小。 | [1.3](01_least_squares.ipynb) |
# | **正交**<br>orthogonal | 垂直的另一种说法。 | [2.3](02_projection.ipynb) |
# | **标准正交**<br>orthonormal | 指一组向量的长度都为 1，且两两垂直。 | [2.5](02_projection.ipynb) |
# | **离群点**<br>outlier | 明显偏离其余各点整体规律的点。 | [1.5](01_least_squares.ipynb) |
# | **输出层**<br>output layer | 网络的最后一层，为每个类别给出一个得分。 | [12.3](12_mlp.ipynb) |
# | **输出单元**<br>output unit | 输出层中的单元。它是一个线性模型，以最后一层隐单元的值为特征。 | [12.2](12_mlp.ipynb) |
# | **过拟合**<br>overfitting | 模型连训练集中的噪声也拟合了进去，因而对新数据预测得很差。问题出在方差上。 | [4.5](04_bias_variance.ipynb) |
# | **上溢**<br>overflow | 结果太大，浮点数无法表示，于是变成无穷大。 | [7.3](07_logistic.ipynb) |
# | **重叠**<br>overlap | 若两个类别不是线性可分的，就说它们有重叠。 | [8.1](08_regularised_logistic.ipynb) |
# | **参数**<br>parameter | 模型中需要根据数据来估计的未知数。 | [3.1](03_likelihood.ipynb) |
# | **罚项**<br>penalty | 加在损失上、用来惩罚较大权值的一项，其强度由惩罚系数 $\lambda$ 决定。截距不受惩罚。 | [5.4](05_ridge.ipynb) |
# | **感知机**<br>perceptron | 一种线性分类器，训练时每次纠正一个误分类点，直到没有误分类点为止。 | [10.3](10_perceptron.ipynb) |
# | **感知机损失**<br>perceptron loss | 各误分类点的函数间隔之和的相反数，等于这些点到决策边界的总距离乘以 $\lVert w \rVert$。 | [10.2](10_perceptron.ipynb) |
# | **垂直**<br>perpendicular | 指两个向量的点积为零。 | [2.3](02_projection.ipynb) |
# | **主元**<br>pivot | 消元的每一步中用作除数的元素。主元极小时，即使问题本身并不病态，算法也可能不稳定。 | [5.3](05_ridge.ipynb) |
# | **多项式特征**<br>polynomial features | 次数为 $d$ 时，指由 1 至 $d$ 个输入（允许重复）相乘得到的所有乘积。 | [8.3](08_regularised_logistic.ipynb) |
# | **正类**<br>positive (class) | 两个类别中标记为 1 的那一类。通常是要找出来的那一类，哪怕它并不是好事。 | [7.1](07_logistic.ipynb) |
# | **精确率**<br>precision | 判为正类的样本中正例所占的比例，即 $\mathrm{TP}/(\mathrm{TP} + \mathrm{FP})$。不要与准确率混淆。 | [9.3](09_roc.ipynb) |
# | **精确率-召回率曲线**<br>precision–recall curve | 取遍所有阈值，以召回率为横轴、精确率为纵轴画出的曲线。与 ROC 曲线不同，它依赖于正例比例。 | [9.6](09_roc.ipynb) |
# | **正例比例**<br>prevalence | 全部样本中正例所占的比例 $\pi$。对疾病而言就是患病率。 | [9.6](09_roc.ipynb) |
# | **原始形式**<br>primal form | 直接用权值 $w$ 和 $b$ 写出的感知机，与对偶形式相对。 | [10.6](10_perceptron.ipynb) |
# | **流程**<br>procedure | 从训练样本得到模型的全部步骤，包括特征的缩放和选择。交叉验证评价的正是整个流程。 | [6.2](06_validation.ipynb) |
# | **投影**<br>projection | 空间中离给定向量最近的点。两者之差垂直于该空间。 | [2.2](02_projection.ipynb) |
# | **拉力**<br>pull | 一个点的损失的斜率，表示该点对拟合结果的拉动有多强。8.4 节把各点的拉力汇总成每个权值所受的拉力。 | [1.5](01_least_squares.ipynb) |

# %% [markdown] slideshow={"slide_type": "skip"} english="4a8e191b"
# ## R–S
#
# | 术语 | 含义 | 节 |
# |:--|:--|:--|
# | **半径**<br>radius | Novikoff 定理中，各点 $(x_i, 1)$ 的长度的最大值 $R$。 | [10.5](10_perceptron.ipynb) |
# | **秩**<br>rank | 从矩阵中最多能选出的线性无关的列数。 | [2.5](02_projection.ipynb) |
# | **秩亏**<br>rank-deficient | 指矩阵的秩小于列数。此时最小二乘问题有无穷多个解，但它们的拟合值都相同。 | [2.6](02_projection.ipynb) |
# | **召回率**<br>recall | 正例中被判为正类的比例，即 $\mathrm{TP}/(\mathrm{TP} + \mathrm{FN})$。 | [9.3](09_roc.ipynb) |
# | **回归**<br>regression | 预测数值。 | [0.7](00_start_here.ipynb) |
# | **正则化**<br>regularisation | 加入某种偏好（如偏好较小的权值），使拟合更稳定。 | [5.4](05_ridge.ipynb) |
# | **ReLU**<br>ReLU | 修正线性单元，即激活函数 $\max(0, z)$。 | [12.2](12_mlp.ipynb) |
# | **残差**<br>residual | 目标值减去预测值：$r_i = y_i - \hat y_i$。 | [1.3](01_least_squares.ipynb) |
# | **残差平方和**<br>residual sum of squares (RSS) | $\sum_i r_i^2 = \lVert y - Xw \rVert^2$。 | [1.3](01_least_squares.ipynb) |
# | **岭迹**<br>ridge path | 岭回归的权值随 $\lambda$ 变化的轨迹。 | [5.5](05_ridge.ipynb) |
# | **岭回归**<br>ridge regression | 最小化 $\frac12 \mathrm{RSS} + \frac\lambda2 \lVert w \rVert^2$。若数据已中心化且 $\lambda > 0$，则解为 $(X^\top X + \lambda I)^{-1} X^\top y$。 | [5.4](05_ridge.ipynb) |
# | **风险**<br>risk | 拟合所得的模型在新数据上的期望损失。 | [6.4](06_validation.ipynb) |
# | **均方根误差**<br>RMSE (root mean squared error) | $\sqrt{\mathrm{RSS}/n}$，表示预测通常会差多少，单位与目标值相同。 | [13.2](13_your_data.ipynb) |
# | **ROC 曲线**<br>ROC curve | 让阈值从 $+\infty$ 逐渐降低，以假正例率为横轴、真正例率为纵轴画出的曲线。它从 $(0, 0)$ 延伸到 $(1, 1)$。 | [9.4](09_roc.ipynb) |
# | **饱和**<br>saturated | 指单元处在激活函数的平坦部分，梯度几乎无法经由它传回去。 | [12.4](12_mlp.ipynb) |
# | **尺度**<br>scale | 决定密度曲线宽窄的参数，如拉普拉斯密度中的 $b$。 | [3.7](03_likelihood.ipynb) |
# | **得分**<br>score | 加权和 $s = w^\top x + b$，其符号决定类别。在第 9 章中，泛指任何旨在让正例取值更高的数。 | [7.2](07_logistic.ipynb) |
# | **随机种子**<br>seed | 决定随机数生成器产生哪些数的一个数，用来使运行结果可以重现。 | [1.7](01_least_squares.ipynb) |
# | **灵敏度**<br>sensitivity | 医学上对召回率的称呼。 | [9.3](09_roc.ipynb) |
# | **形状**<br>shape | 数组沿各个方向的长度。`(4,)` 是普通的一维向量，`(4, 1)` 是一列。 | [0.2](00_start_here.ipynb) |
# | **工作表**<br>sheet | 电子表格文件中的一张表。 | [13.1](13_your_data.ipynb) |
# | **收缩因子**<br>shrinkage factor | 沿方向 $v_j$，岭回归保留最小二乘权值的比例 $d_j^2/(d_j^2 + \lambda)$。 | [5.5](05_ridge.ipynb) |
# | **sigmoid 函数**<br>sigmoid | 函数 $\sigma(s) = 1/(1 + e^{-s})$，把对数几率转换成概率。 | [7.2](07_logistic.ipynb) |
# | **有符号距离**<br>signed distance | $s/\lVert w \rVert$，即点到决策边界的距离，在负类一侧时取负值。 | [7.4](07_logistic.ipynb) |
# | **函数间隔**<br>signed score | 得分与标记的乘积，其中标记写成 $\pm 1$。点位于决策边界正确的一侧时，函数间隔为正。 | [7.3](07_logistic.ipynb) |
# | **奇异**<br>singular | 指方阵把某个非零向量变成零向量，因而不可逆。 | [2.5](02_projection.ipynb) |
# | **奇异值**<br>singular value | $X$ 把 $X^\top X$ 的单位特征向量拉伸的倍数 $d_j$，其平方就是对应的特征值。 | [5.2](05_ridge.ipynb) |
# | **奇异值分解**<br>singular value decomposition (SVD) | $X = UDV^\top$，其中 $U$ 和 $V$ 的列都是标准正交的，对角矩阵 $D$ 的对角元是奇异值。 | [5.2](05_ridge.ipynb) |
# | **松弛变量**<br>slack | 点的函数间隔不足 1 时所差的量 $\xi_i$；若已达到 1，则为零。 | [11.3](11_svm.ipynb) |
# | **软间隔**<br>soft-margin (SVM) | 软间隔 SVM 允许松弛，每单位松弛的代价为 $C$，因此它最小化的是 $\frac12 \lVert w \rVert^2$ 加上合页损失之和的 $C$ 倍。 | [11.3](11_svm.ipynb) |
# | **softmax**<br>softmax | 函数 $p_k = e^{s_k}/\sum_j e^{s_j}$，把各类别的得分转换成概率。 | [12.3](12_mlp.ipynb) |
# | **softmax 回归**<br>softmax regression | 适用于任意多个类别的逻辑斯谛回归：对线性得分取 softmax，没有隐层。 | [12.7](12_mlp.ipynb) |
# | **张成**<br>span | 一组向量的所有线性组合构成的集合，称为这组向量张成的空间。 | [2.2](02_projection.ipynb) |
# | **稀疏**<br>sparse | 指模型中只有少数权值不为零。 | [8.4](08_regularised_logistic.ipynb) |
# | **特异度**<br>specificity | 负例中被正确判为负类的比例，即 $1 - \mathrm{FPR}$。 | [9.3](09_roc.ipynb) |
# | **划分**<br>split | 把样本分成训练样本和留出样本两部分。 | [6.2](06_validation.ipynb) |
# | **标准差**<br>standard deviation (SD) | 方差的平方根，单位与该量本身相同。 | [3.5](03_likelihood.ipynb) |
# | **标准误**<br>standard error | 估计量在所有可能得到的数据集上的标准差。 | [4.3](04_bias_variance.ipynb) |
# | **标准化**<br>standardise | 把特征减去均值，再除以标准差。均值和标准差都由训练样本算出。 | [5.6](05_ridge.ipynb) |
# | **步长**<br>step size | 梯度下降的每一步中，与梯度相乘的数 $\eta$。 | [1.6](01_least_squares.ipynb) |
# | **随机梯度下降法**<br>stochastic gradient descent | 每一步只用一个样本的损失的梯度来下降，这个样本通常是随机选取的。 | [10.3](10_perceptron.ipynb) |
# | **分层**<br>stratified | 指分折时，把每个类别的样本都均匀地分到各折中。 | [6.7](06_validation.ipynb) |
# | **结构风险最小化**<br>structural risk minimisation | 在经验风险与复杂度之间权衡，据此选择模型。加罚项就是这种做法。 | [6.4](06_validation.ipynb) |
# | **次梯度**<br>subgradient | 若一条直线与凸函数的图像接触，且处处不高于图像，则其斜率称为次梯度。在折点处用它代替梯度。 | [11.5](11_svm.ipynb) |
# | **支持向量**<br>support vector | 决定 SVM 间隔带位置的点。其函数间隔在硬间隔下等于 1，在软间隔下不超过 1。 | [11.2](11_svm.ipynb) |
# | **支持向量机**<br>support vector machine (SVM) | 在两类之间寻找最宽间隔带的线性分类器。 | [11.2](11_svm.ipynb) |

# %% [markdown] slideshow={"slide_type": "skip"} english="85576e24"
# ## T–W
#
# | 术语 | 含义 | 节 |
# |:--|:--|:--|
# | **tanh**<br>tanh | 激活函数 $(e^z - e^{-z})/(e^z + e^{-z})$，形如从 $-1$ 升到 1 的光滑台阶。 | [12.2](12_mlp.ipynb) |
# | **目标值**<br>target | 对一个样本要预测的值 $y$。 | [0.2](00_start_here.ipynb) |
# | **测试集**<br>test set | 不参与任何拟合与选择的样本，只使用一次，用来评价最终的模型。 | [6.2](06_validation.ipynb) |
# | **阈值**<br>threshold | 把得分转换成判断的数 $t$：得分大于或等于 $t$ 的样本判为正类。 | [9.2](09_roc.ipynb) |
# | **吉洪诺夫正则化**<br>Tikhonov regularisation | 选定矩阵 $\Gamma$，最小化 $\lVert y - Xw \rVert^2 + \lVert \Gamma w \rVert^2$。对中心化的数据，取 $\Gamma = \sqrt\lambda\, I$ 即得岭回归。 | [5.4](05_ridge.ipynb) |
# | **迹**<br>trace | 方阵的对角元之和。帽子矩阵的迹为 $p$。 | [6.1](06_validation.ipynb) |
# | **训练误差**<br>training error | 模型在自己的训练集上的误差（如 MSE），往往过于乐观。 | [4.5](04_bias_variance.ipynb) |
# | **训练集**<br>training set | 用来拟合权值的样本。 | [4.5](04_bias_variance.ipynb) |
# | **真负例**<br>true negative (TN) | 被预测为负类的负例。 | [9.2](09_roc.ipynb) |
# | **真正例**<br>true positive (TP) | 被预测为正类的正例。 | [9.2](09_roc.ipynb) |
# | **真正例率**<br>true positive rate (TPR) | 召回率的别名。 | [9.3](09_roc.ipynb) |
# | **无偏**<br>unbiased | 指无论真实值是多少，估计量的偏差都为零。 | [4.2](04_bias_variance.ipynb) |
# | **不相关**<br>uncorrelated | 对两个均值为零的误差项，指它们乘积的期望为零。这个条件比独立弱。 | [3.6](03_likelihood.ipynb) |
# | **欠拟合**<br>underfitting | 模型不够灵活，无法贴合真实函数。问题出在偏差上，增加数据也无济于事。 | [4.5](04_bias_variance.ipynb) |
# | **下溢**<br>underflow | 结果太接近零，浮点数无法表示，于是舍入为 0。 | [3.4](03_likelihood.ipynb) |
# | **单元**<br>unit | 网络的基本构件：先求加权和，再经激活函数输出。 | [12.2](12_mlp.ipynb) |
# | **不稳定**<br>unstable | 指算法自身的舍入造成的误差，远远超出问题本身的敏感性所能解释的程度。 | [5.3](05_ridge.ipynb) |
# | **更新**<br>update | 感知机遇到误分类点时走的一步：给 $w$ 加上 $\eta y_i x_i$，给 $b$ 加上 $\eta y_i$。 | [10.3](10_perceptron.ipynb) |
# | **上游梯度**<br>upstream gradient | 损失对某一层各加权和的导数 $G = \partial L/\partial Z$，由后面的层传回。 | [12.5](12_mlp.ipynb) |
# | **验证曲线**<br>validation curve | 验证误差随某个超参数变化的曲线。 | [6.4](06_validation.ipynb) |
# | **验证集**<br>validation set | 不参与拟合，而用来选择模型的样本。 | [6.2](06_validation.ipynb) |
# | **方差**<br>variance | 随机变量与其均值之差的平方的平均值。对估计量而言，是在各个数据集上取平均。 | [3.5](03_likelihood.ipynb) |
# | **方差膨胀因子**<br>variance inflation factor | 特征之间的相关性使最小二乘权值的方差放大的倍数。有两个特征时为 $1/(1 - \rho^2)$。 | [5.2](05_ridge.ipynb) |
# | **权值**<br>weight | 模型中与特征相乘的数，由拟合确定。 | [1.2](01_least_squares.ipynb) |
# | **权值衰减**<br>weight decay | L2 罚项的别名。有了这个罚项，每一步下降都先把 $w$ 乘以 $1 - \eta\lambda$，再根据数据调整。 | [8.2](08_regularised_logistic.ipynb) |
# | **加权最小二乘法**<br>weighted least squares | 最小化 $\sum_i t_i r_i^2$，其中 $t_i$ 是对各点固定的信任度。最佳的信任度是该点误差项方差的倒数。 | [4.4](04_bias_variance.ipynb) |
# | **适定**<br>well-posed | 指问题的解存在、唯一，且连续地依赖于数据。 | [5.3](05_ridge.ipynb) |
# | **宽度**<br>width (of a layer) | 一层所含单元的个数。 | [12.3](12_mlp.ipynb) |
# | **半高宽**<br>width at half height | 似然不低于峰值一半的 $\theta$ 所构成的区间的长度，大致按 $1/\sqrt n$ 缩小。 | [3.4](03_likelihood.ipynb) |
# | **胜出**<br>won (pair) | 在一个正例和一个负例组成的样本对中，若正例得分较高，则称这一对胜出；较低则为落败，相等则为打平。 | [9.5](09_roc.ipynb) |
