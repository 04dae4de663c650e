# %% [markdown] slideshow={"slide_type": "slide"} english="285d9072"
# # 9. 精确率、召回率与 ROC
#
# **准确率高达 99% 的检测仪，会毫无用处吗？**
#
# 有一种病，每一百人中有一人患病。某公司向你所在的医院推销这种病的检测仪：在 1,000 人的试验中，它判对了 990 人，而且便宜、无痛，当场就出结果。决定购买之前，你还想了解些什么？

# %% [markdown] slideshow={"slide_type": "subslide"} english="f9d6be8c"
# 学完本章，你将能够：
#
# - 填写混淆矩阵，并由它求出精确率、召回率和假正例率；
# - 手工画出 ROC 曲线，并证明求曲线下的面积相当于对样本对计数；
# - 说明为什么疾病罕见时，即使检测很好，发出的警报也多半是误报；
# - 根据两种错误各自的代价选择阈值。
#
# 约需 100 分钟，学完 9.5 节可以休息一下。需要用到第 6 章的验证集和测试集，以及第 7 章的得分，不需要微积分。最后的任务会借用第 8 章的分类器。

# %% [markdown] slideshow={"slide_type": "skip"} english="b8849ffb"
# 选择菜单 **运行 ▸ 运行所有单元格**，图就能动起来。

# %% slideshow={"slide_type": "skip"}
import numpy as np

import course_lib
from course_lib import datasets, exercises, logistic, metrics, pipeline, validation
from course_lib.figures import roc as figures

course_lib.setup("zh")

# %% [markdown] slideshow={"slide_type": "slide"} english="d3f8577b"
# ## 9.1 准确率的问题
#
# 与第 7 章一样，正类的标记为 1，负类的标记为 0。正类是我们要找的那一类（患病、垃圾邮件、欺诈），哪怕它并不是什么好事。预测某个样本是正例，就说把它**判为正类**（flag），也就是发出警报。下面是这家公司的检测仪及其准确率（`accuracy`）：试验中有 10 人患病、990 人健康，而它不管来的是谁，一律回答“健康”。

# %% slideshow={"slide_type": "fragment"}
trial = np.repeat([1, 0], [10, 990])  # 10 ill people, 990 healthy ones
detector = np.zeros(1000)  # "healthy", whoever you are
print(f"accuracy {np.mean(detector == trial):.0%}")

# %% [markdown] slideshow={"slide_type": "notes"} english="a95a8910"
# 它的准确率是 99%，却一个病人也没查出来。准确率对所有错误一视同仁，于是少数类就被多数类淹没了。看到准确率，一定要比一比：如果总是猜多数类，准确率是多少？更好的做法是把两种错误分开统计。

# %% [markdown] slideshow={"slide_type": "slide"} english="a7ac8a97"
# ## 9.2 一个得分、一个阈值、四个计数
#
# 到目前为止，得分指的都是 $w^\top x + b$。现在，$s_i$ 可以是**任何**一个数，只要数值越大表示越像正例：可以是这个加权和，可以是相应的概率，也可以是某项血液指标。本章中得分是给定的，我们的任务是评价它。下面有 $n = 10$ 名（虚构的）受检者，按得分从高到低记为 A 至 J，其中 $n_+ = 6$ 人患病，$n_- = 4$ 人健康。

# %% slideshow={"slide_type": "fragment"}
y = np.array([1, 0, 1, 1, 1, 0, 1, 0, 1, 0])
scores = np.array([0.95, 0.85, 0.75, 0.65, 0.55, 0.45, 0.35, 0.25, 0.15, 0.05])

# %% [markdown] slideshow={"slide_type": "subslide"} english="8174f206"
# 有了得分，还不等于作出了判断。选定一个**阈值**（threshold）$t$，把 $s_i \ge t$ 的人判为正类，其余的人判为负类。这样，每名受检者都落入**混淆矩阵**（confusion matrix）的某一格：
#
# | | 患病 | 健康 |
# |:--|:--|:--|
# | **判为正类** | **真正例**（true positive，TP）：检出 | **假正例**（false positive，FP）：误报 |
# | **判为负类** | **假负例**（false negative，FN）：漏报 | **真负例**（true negative，TN）：正确排除 |
#
# 名称中的“正”“负”表示预测结果，“真”“假”表示预测得对不对。所以，假**负**例其实是患病的人。不同的书和程序库对这四格的排法不同，务必先看清表头。

# %% slideshow={"slide_type": "subslide"}
ill, flagged = y == 1, scores >= 0.5
tp, fp = np.sum(flagged & ill), np.sum(flagged & ~ill)  # & is "and", ~ is "not"
fn, tn = np.sum(~flagged & ill), np.sum(~flagged & ~ill)

counts = metrics.confusion(y, flagged)
assert (counts.tp, counts.fp, counts.fn, counts.tn) == (tp, fp, fn, tn)
counts

# %% [markdown] slideshow={"slide_type": "notes"} english="19f3598c"
# $t = 0.5$ 时，检出四名患病者，漏报两名，另有一次误报。课程库接受任意两种标记，并把较大的一个当作正类。如果标记是英文单词，就是按字母顺序靠后的那个：这对“healthy”（健康）和“ill”（患病）正合适，对“cancer”（癌症）和“healthy”就反了。拿不准时，可以传入 `y == "cancer"`。

# %% [markdown] slideshow={"slide_type": "slide"} english="09ed2401"
# ## 9.3 三个问题，三个比值
#
# | 比值 | 回答的问题 | 公式 |
# |:--|:--|:--|
# | **精确率**（precision） | **判为正类**的人中，患病的占多少？ | $\mathrm{TP} / (\mathrm{TP} + \mathrm{FP})$ |
# | **召回率**（recall），即**真正例率**（true positive rate，TPR） | **患病**的人中，判为正类的占多少？ | $\mathrm{TP} / (\mathrm{TP} + \mathrm{FN}) = \mathrm{TP} / n_+$ |
# | **假正例率**（false positive rate，FPR） | **健康**的人中，判为正类的占多少？ | $\mathrm{FP} / (\mathrm{FP} + \mathrm{TN}) = \mathrm{FP} / n_-$ |
#
# 关键是记住分母。在上面的矩阵中，精确率的分母是一**行**之和，TPR 和 FPR 的分母则各是一**列**之和。医学上把召回率称为**灵敏度**（sensitivity），把 $1 - \mathrm{FPR}$ 称为**特异度**（specificity）。

# %% slideshow={"slide_type": "subslide"}
precision, recall, false_positive_rate = tp / (tp + fp), tp / (tp + fn), fp / (fp + tn)
assert (precision, recall, false_positive_rate) == (counts.precision, counts.recall, counts.fpr)
print(f"precision {precision:.2f}, recall {recall:.2f}, FPR {false_positive_rate:.2f}")
print(f"accuracy {(tp + tn) / len(y):.2f}")

# %% [markdown] slideshow={"slide_type": "notes"} english="985499d1"
# 一算召回率，那台检测仪就露馅了：10 名患病者，它检出了 0 名。至于精确率，则根本没有定义：没有人被判为正类，比值是 $0/0$。这时若求精确率，`course_lib` 会报错，有些程序库则返回 0。

# %% [markdown] slideshow={"slide_type": "subslide"} english="d95a8340"
# > **注意。** “精确”和“准确”在日常用语中差不多，但精确率（precision）不是准确率（accuracy）。准确率是 $(\mathrm{TP} + \mathrm{TN})/n$，评价的是所有预测；精确率只评价发出的警报。本例中准确率为 0.70，精确率为 0.80。有些中文书和笔记把两者混用，将 precision 也译作“准确率”。此外，精确率又称**查准率**，召回率又称**查全率**。拿不准时，以公式为准。

# %% [markdown] slideshow={"slide_type": "subslide"} english="43d6daf7"
# 单看召回率也会上当：把所有人都判为正类，召回率就是 1。要用一个数同时对精确率和召回率提出要求，可以取两者的**调和平均**（harmonic mean），称为 **F1 值**（F1 score），记作 $F_1$。它的倒数等于两者倒数的平均：
#
# $$
# \frac{1}{F_1} = \frac12 \left( \frac{1}{\text{精确率}} + \frac{1}{\text{召回率}} \right)
# = \frac12 \left( \frac{\mathrm{TP} + \mathrm{FP}}{\mathrm{TP}} + \frac{\mathrm{TP} + \mathrm{FN}}{\mathrm{TP}} \right)
# = \frac{2\,\mathrm{TP} + \mathrm{FP} + \mathrm{FN}}{2\,\mathrm{TP}} .
# $$
#
# 两边取倒数，得到下式。$\mathrm{TP} = 0$ 时上面的倒数没有意义，下式却仍然适用，结果为 0：
#
# $$F_1 = \frac{2\,\mathrm{TP}}{2\,\mathrm{TP} + \mathrm{FP} + \mathrm{FN}} .$$

# %% [markdown] slideshow={"slide_type": "subslide"} english="9fbaaae6"
# 为什么不用算术平均（`ordinary mean`）？因为那样的话，只顾一头、完全不顾另一头，也能拿到一半的分数。而很小的数，倒数会非常大，所以两个比值中**只要有一个**很小，$F_1$ 就很小。试把参加试验的 1,000 人全部判为正类：

# %% slideshow={"slide_type": "fragment"}
panic = metrics.confusion(trial, np.ones(1000))
print(f"precision {panic.precision:.2f}, recall {panic.recall:.2f}")
print(f"ordinary mean {(panic.precision + panic.recall) / 2:.3f}, F1 {panic.f1:.3f}")

# %% [markdown] slideshow={"slide_type": "slide"} english="2b3e535d"
# ## 9.4 同时考察所有阈值
#
# 以上这些数都与 $t$ 有关。要评价**得分本身**，就得把所有阈值都试一遍。从 $t = +\infty$ 开始，此时没有人被判为正类，然后逐渐降低阈值。只有当 $t$ 降到某个得分时，结果才会变化，即多一个人被判为正类：
#
# - 若此人患病，则一个 FN 变成 TP，TPR 增加 $1/n_+$；
# - 若此人健康，则一个 TN 变成 FP，FPR 增加 $1/n_-$。
#
# 以 FPR 为横轴、TPR 为纵轴，画出的轨迹就是 **ROC 曲线**（ROC curve）。ROC 是 receiver operating characteristic（接收者操作特征，也译受试者工作特征）的缩写，源自雷达技术。

# %% [markdown] slideshow={"slide_type": "subslide"} english="6340a6ee"
# **先猜一猜。** 提高阈值，判为正类的人就少了。精确率是否一定上升，或至少不变？
#
# <details><summary>是：留下的都是最有把握的。</summary>
#
# 通常有这个趋势，但并非必然。如果改判为负类的那个人恰好患病，比值会怎样？
#
# </details>
# <details><summary>不是：也可能下降。</summary>
#
# 正确。本例前五名中有四人患病，精确率为 $4/5$；前两名中只有一人患病，精确率为 $1/2$。精确率的分子和分母都随 $t$ 变化。召回率的分母则是固定的，所以提高阈值时，召回率绝不会上升。
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"} english="ba392905"
# **先猜一猜。** 不断降低阈值，直到所有人都判为正类，一个病人也不漏。曲线的终点在哪里？
#
# <details><summary>在右上角，健康者全部判错。</summary>
#
# 正确。此时 $\mathrm{TP} = n_+$，$\mathrm{FP} = n_-$，所以无论得分如何，TPR 和 FPR 都是 1。
#
# </details>
# <details><summary>在右上角，所有预测都正确。</summary>
#
# 位置说对了，但请看看它的横坐标。FPR 等于 1，对健康者意味着什么？
#
# </details>
# <details><summary>在左上角，即完美的分类器。</summary>
#
# 左上角确实是完美的：患病者全部检出，健康者无一误报。但现在健康者也都判成正类了。
#
# </details>

# %% slideshow={"slide_type": "slide"}
figures.falling_threshold()

# %% [markdown] slideshow={"slide_type": "notes"} english="01a62190"
# **动手试，留心看。**
#
# 1. 上下拖动阈值线上的圆环。左图分成了四块，混淆矩阵给出每一块中的人数。两列之和始终分别是 6 和 4。
# 2. 点击“全判为负类”，然后一步一步前进，每一步都先说出曲线会往哪里走。遇到三角形，曲线向上走 $1/6$；遇到方块，向右走 $1/4$。十名受检者给出十一个点。
# 3. 先点击“前五名”，再点击“前两名”。阈值提高了，精确率却**下降**了，从 0.80 降到 0.50。
# 4. 点击“全判为正类”。召回率达到满分，四名健康者则全被误报。然而 $F_1$ 为 0.75，比取前五名时的 0.73 还高。这是因为 $F_1$ 的公式中没有 TN，正确排除再多也不加分；当多数样本是正例时，$F_1$ 就会高估“全判为正类”的效果。

# %% [markdown] slideshow={"slide_type": "subslide"} english="4a779ff4"
# > **注意。** 你也许会读到这样的说法：在 ROC 曲线的终点，所有预测都是正确的。其实，所有预测都是**正类**。阈值从 $+\infty$ 开始下降，所以每条曲线都从 $(0, 0)$（没有人被判为正类）走到 $(1, 1)$（所有人都判为正类）。完美的分类对应左上角 $(0, 1)$，只有每名患病者的得分都高于所有健康者，曲线才会经过这一点。

# %% [markdown] slideshow={"slide_type": "subslide"} english="25288ebc"
# 不必对每个阈值都从头数一遍。只需排序一次，再分别累计两类的人数。

# %% slideshow={"slide_type": "fragment"}
ranked = ill[np.argsort(-scores)]  # highest score first
tpr = np.append(0, np.cumsum(ranked)) / np.sum(ill)
fpr = np.append(0, np.cumsum(~ranked)) / np.sum(~ill)

assert np.allclose([fpr, tpr], metrics.roc_curve(y, scores)[:2])
print(f"FPR {fpr.round(2)}\nTPR {tpr.round(2)}")

# %% [markdown] slideshow={"slide_type": "subslide"} english="8df3e1e3"
# **得分并列。** 如果有得分相同的人，上面几行代码就不对了：它按排序后碰巧得到的次序，把这些人逐个判为正类，而任何阈值都做不到这一点。得分并列的人只能**同时**判为正类，所以除原点外，每个**不同的**得分对应曲线上的一个点。如果并列的人中两类都有，曲线就同时向上、向右，走出一条斜线。
#
# 这条斜线有实际含义。对并列的人逐个抽签，以概率 $q$ 判为正类，那么平均而言，TP 和 FP 的增量都是这组人全判为正类时的 $q$ 倍，也就是沿斜线走了全长的 $q$ 倍。如果**所有**得分都并列，斜线就是对角线 $\mathrm{TPR} = \mathrm{FPR}$。这正是随机猜测的 ROC 曲线。

# %% slideshow={"slide_type": "subslide"}
course_lib.show_source(metrics.sweep)

# %% [markdown] slideshow={"slide_type": "notes"} english="e304f442"
# 这是课程库中的实现：同样是累计人数，但对每一组相同的得分，只保留最后一个位置上的累计值。`metrics.roc_curve` 再把它们分别除以 $n_+$ 和 $n_-$。

# %% [markdown] slideshow={"slide_type": "slide"} english="b48be5f8"
# ## 9.5 曲线下的面积
#
# 得分若有效，患病者就排在前面，曲线便先向上、再向右。**曲线下面积**（area under the curve，AUC）用一个数概括了这一点：曲线经过左上角时为 1，是对角线时为 $1/2$。
#
# 这个面积还有另一层含义。把每名患病者与每名健康者配对，共得 $n_+ n_-$ 个样本对。在一对中，若患病者得分更高，就称这一对**胜出**（won）；若更低，称为**落败**（lost）；否则称为**打平**（tied）。下面证明，求面积相当于统计胜出的样本对。

# %% [markdown] slideshow={"slide_type": "subslide"} english="21d57431"
# 先假设没有并列的得分。只有曲线向右走时，面积才会增加；每遇到一名健康者 $j$，曲线就向右走 $1/n_-$。此时，得分高于 $j$ 的患病者都已判为正类。设他们共有 $c_j$ 人，则曲线的高度为 $c_j / n_+$。把这些矩形加起来，得
#
# $$\mathrm{AUC} = \sum_{j \text{ 健康}} \frac{1}{n_-} \cdot \frac{c_j}{n_+}
# = \frac{\sum_j c_j}{n_+ n_-} .$$
#
# 而 $c_j$ 正是含 $j$ 的样本对中胜出的个数，所以 $\sum_j c_j$ 把每个胜出的样本对恰好数了一次。本例中，排在健康者 B、F、H、J 前面的患病者分别有 1、4、5、6 人，因此 $\mathrm{AUC} = 16/24$。

# %% [markdown] slideshow={"slide_type": "subslide"} english="06cfa8e3"
# 再设 $a$ 名患病者与 $b$ 名健康者得分相同，另有 $c$ 名患病者得分比他们高。曲线从高度 $c/n_+$ 斜升到 $(c + a)/n_+$，横向跨过的宽度为 $b/n_-$。这一段的下方是梯形，面积等于宽度乘以平均高度：
#
# $$\frac{b}{n_-} \cdot \frac12 \left( \frac{c}{n_+} + \frac{c + a}{n_+} \right)
# = \frac{bc + \tfrac12 ab}{n_+ n_-} .$$
#
# 在含这 $b$ 名健康者的样本对中，有 $bc$ 个胜出，$ab$ 个打平。对所有不同的得分求和，即得
#
# $$\boxed{\mathrm{AUC} = \frac{\text{胜出的样本对个数} + \tfrac12\, \text{打平的样本对个数}}{n_+ n_-}}$$

# %% [markdown] slideshow={"slide_type": "subslide"} english="eee8789a"
# 换句话说，随机抽取一个正例和一个负例，**AUC 就是正例排在负例前面的概率**（得分并列时抛硬币决定先后）。下面用两种方法各算一遍：一是求面积（`area`），二是统计胜出的样本对（`pairs won`）。

# %% slideshow={"slide_type": "fragment"}
area = np.sum(np.diff(fpr) * (tpr[:-1] + tpr[1:]) / 2)  # widths times mean heights
won = [mine > theirs for mine in scores[ill] for theirs in scores[~ill]]  # here no pair ties

assert np.allclose([area, np.mean(won)], metrics.auc(y, scores))
print(f"area {area:.4f}; {np.sum(won)} of {len(won)} pairs won, or {np.mean(won):.4f}")

# %% [markdown] slideshow={"slide_type": "notes"} english="da9ca483"
# 样本对有助于理解 AUC，实际计算却应当求面积。如果两类各有一百万个样本，样本对就有一万亿个，而画曲线仍然只需排序一次。

# %% [markdown] slideshow={"slide_type": "subslide"} english="9c3922d5"
# **先猜一猜。** AUC 可能小于 $1/2$ 吗？
#
# <details><summary>不可能：不会有比随机猜测更差的。</summary>
#
# 随机猜测能让一半的样本对胜出。如果得分把健康者排在前面，又有多少对能胜出？
#
# </details>
# <details><summary>可能，这时得分毫无价值。</summary>
#
# 确实可能，但这样的得分也许很有价值。一个每次都报反的天气预报员，只要你摸清了这一点，就和每次都报准的一样有用。
#
# </details>
# <details><summary>可能，这时加个负号就好了。</summary>
#
# 正确。把得分取相反数，胜出与落败的样本对互换，打平的不变。三种共有 $n_+ n_-$ 对，所以新的面积为 $1 - \mathrm{AUC}$。如果遇到远低于 $1/2$ 的 AUC，先检查代码把哪一类当成了正类。
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"} english="3e6145a1"
# **先猜一猜。** 某个分类器在这十名受检者上的 AUC 恰好为 1。把得分不低于 0.5 的人判为正类，准确率是多少？
#
# <details><summary>是 1，因为没有哪一对排错了顺序。</summary>
#
# 顺序确实完美。但仅凭顺序，能知道各个得分在 0.5 的哪一侧吗？
#
# </details>
# <details><summary>无法确定。</summary>
#
# 正确。完美的阈值确实**存在**：只要能把患病者的最低分与健康者的最高分隔开就行，但它未必是 0.5。给所有得分加上一个足够大的数，所有人就都判为正类，而 AUC 仍然是 1。
#
# </details>

# %% slideshow={"slide_type": "slide"}
figures.pair_tiles()

# %% [markdown] slideshow={"slide_type": "notes"} english="c40c2c99"
# **动手试，留心看。** 右图中，每行是一名患病者，每列是一名健康者。两人中谁的得分更高，对应的方格里就画谁的符号。
#
# 1. 数一数三角形：24 个方格中占 16 个，恰好就是曲线下方的那些。
# 2. 慢慢向下拖动 B。在 B 碰到某名患病者的得分之前，面积不变；越过之后，面积就增加一格。继续向下拖。F 也是健康者，B 越过 F 时，只是两列互换了名字，曲线不变。
# 3. 点击“B 与 C 并列”。曲线把两人对应的方格切成两半，AUC 为 $16.5/24 \approx 0.688$。
# 4. 点击“压缩”。“伸缩”滑块把每个得分到 0.5 的距离乘以同一个倍数。现在的得分显得很没把握，AUC 却仍是 0.667，因为它只看顺序。所以，得分 0.9 是否意味着 90% 的概率，从 AUC 是看不出来的。
# 5. 点击“颠倒”。每一对的胜负都反了过来，AUC 为 $8/24$。
# 6. 点击“完美排序”。AUC 为 1，准确率却只有 0.80，因为 G 和 I 低于阈值。把阈值降到 0.15，准确率达到 1，而 AUC 不变。

# %% [markdown] slideshow={"slide_type": "slide"} english="035c1727"
# ## 9.6 当疾病很罕见时
#
# 正例在全部样本中所占的比例称为**正例比例**（prevalence），对疾病而言就是**患病率**，记作 $\pi = n_+ / n$（与圆周率 3.14 无关）。它是人群的属性，而不是检测的属性：在专科门诊里很高，在普通人群中很低。
#
# 下图把同一种检测先后用于门诊和普通人群。两类的得分都服从标准差为 1 的高斯分布，患病者的均值较高，高出的量就是图中的“差距”。患病率只改变患病者和健康者的**人数**。ROC 曲线旁边是**精确率-召回率曲线**（precision–recall curve），画的是各个阈值下的这两个比值。

# %% [markdown] slideshow={"slide_type": "subslide"} english="219656a0"
# **先猜一猜。** 某种检测能把 90% 的患病者判为正类，而健康者中只有 10% 会被判为正类。每一百人中有一人患病。你被随机抽中接受检测，结果被判为正类。你患病的概率有多大？
#
# <details><summary>约 8%。</summary>
#
# 正确。设有 1,000 人。10 名患病者中有 9 人被判为正类，990 名健康者中有 99 人被判为正类。你是这 108 人之一，而 $9/108 = 1/12$。
#
# </details>
# <details><summary>约 50%。</summary>
#
# 那就要求真警报和误报一样多。设有 1,000 人，数一数两种各有多少。
#
# </details>
# <details><summary>约 90%。</summary>
#
# 这是患病时被判为正类的概率，即召回率。题目问的是被判为正类时患病的概率，即精确率。
#
# </details>

# %% slideshow={"slide_type": "slide"}
figures.rare_positives()

# %% [markdown] slideshow={"slide_type": "notes"} english="6edfb73f"
# **动手试，留心看。** 左图中，曲线下的面积表示人数，阴影部分是判为正类的人。这些人数是平均值，所以不一定是整数。
#
# 1. 把患病率从 50% 降到 1%。患病者的峰几乎消失。ROC 曲线纹丝不动，AUC 保持在 0.965，精确率却从 0.900 跌到 0.083。
# 2. 点击“百人中一人，阈值从严”。精确率回升到 0.605，代价是漏掉一半以上的患病者。这需要把 FPR 压到 0.003，在 ROC 图上已经紧贴左边缘。正例稀少时，用精确率-召回率曲线来看这种取舍要清楚得多。
# 3. 点击“千人中一人”。现在每有一次真警报，就有一百多次误报，而 ROC 曲线依然那么漂亮。
# 4. 点击“检测无用，疾病常见”。两类毫无差距，精确率却有 0.900。随机猜测的精确率就是 $\pi$，所以不知道患病率，精确率就说明不了多少问题。

# %% [markdown] slideshow={"slide_type": "subslide"} english="21345d41"
# **为什么？** TPR 只在患病者中计算，FPR 只在健康者中计算，所以都与另一类的人数无关。精确率则同时涉及两类。$n$ 个人中，有 $\pi n$ 人患病，$(1 - \pi) n$ 人健康，因此
#
# $$\mathrm{TP} = \pi n \cdot \mathrm{TPR}, \qquad \mathrm{FP} = (1 - \pi) n \cdot \mathrm{FPR} .$$
#
# 代入 $\mathrm{TP} / (\mathrm{TP} + \mathrm{FP})$，约去 $n$，得
#
# $$\boxed{\text{精确率} = \frac{\pi \cdot \mathrm{TPR}}{\pi \cdot \mathrm{TPR} + (1 - \pi) \cdot \mathrm{FPR}}}$$
#
# 这就是**贝叶斯公式**（Bayes' rule）。它把“患病时被判为正类的概率”换算成“被判为正类时患病的概率”。

# %% slideshow={"slide_type": "subslide"}
for prevalence in (0.5, 0.1, 0.01, 0.001):
    found, false_alarms = prevalence * 0.9, (1 - prevalence) * 0.1
    precision = found / (found + false_alarms)
    assert np.isclose(precision, metrics.precision_from_rates(0.1, 0.9, prevalence))
    print(f"prevalence {prevalence:5.1%}: precision {precision:.3f}")

# %% [markdown] slideshow={"slide_type": "notes"} english="ce4b75ce"
# 因此，在一半人患病的样本上测得的精确率，对大众筛查没有多少参考价值。ROC 曲线倒是可以沿用，前提是每一类的得分分布都与原来相同。但这只是假设：如果门诊病人的病情比普通人群中的患者更重，它就不成立了。

# %% [markdown] slideshow={"slide_type": "slide"} english="71582dc2"
# ## 9.7 选择阈值
#
# 曲线列出了所有选项，最终却只能选一个。漏报比误报严重多少，没有公式能够回答，这要由医生和病人来决定。不过，一旦商定一次漏报的代价相当于 $k$ 次误报，剩下的就只是计算了：选择阈值，以最小化
#
# $$\text{代价} = k \cdot \mathrm{FN} + \mathrm{FP} .$$
#
# $k = 1$ 时，这就是错误的总数。可见，追求准确率最高，就等于认定两种错误同样严重。

# %% slideshow={"slide_type": "subslide"}
found, false_alarms, thresholds = metrics.sweep(y, scores)  # TP and FP at every threshold
missed = np.sum(ill) - found
for k in (10, 0.1):
    best = np.argmin(k * missed + false_alarms)
    print(f"k = {k}: threshold {thresholds[best]}, FN {missed[best]}, FP {false_alarms[best]}")

# %% [markdown] slideshow={"slide_type": "subslide"} english="1daadb26"
# 一次漏报抵十次误报时，十名受检者中有九人被判为正类。一次漏报只抵十分之一次误报时（比如邮件过滤器宁可放过垃圾邮件，也不愿丢掉正常来信），就只有第一名被判为正类。得分完全相同，而两种情形下 0.5 都不是合适的阈值。
#
# 这样选出的阈值和权值一样，也是由数据拟合出来的，用于新的受检者时，效果往往不如在这批人上好。因此要按 6.2 节的做法：在验证集上选择阈值，再在测试集上评估，且只评估一次。

# %% [markdown] slideshow={"slide_type": "subslide"} english="0bd4a499"
# 如果得分是校准好的概率（7.8 节），就不必搜索阈值了。设某人患病的概率为 $p$。判为负类可能漏报，期望代价为 $kp$；判为正类可能误报，期望代价为 $1 - p$。因此，判为正类的条件是
#
# $$kp \ge 1 - p, \qquad\text{即}\qquad p \ge \frac{1}{k + 1} .$$
#
# 常用的阈值 ½ 就是 $k = 1$ 的情形。

# %% [markdown] slideshow={"slide_type": "slide"} english="d4d92bac"
# ## 9.8 习题
#
# 三道题中，`y` 的元素都是整数 0 和 1，其中 1 为正类。得分 `scores` 没有排过序，不一定是概率，也可能并列。不要使用 `metrics`，也不要改动传入的参数。
#
# **习题 1：一个阈值。** 把得分不低于 `t` 的样本判为正类，依次返回精确率和召回率。与 `course_lib` 不同，比值为 $0/0$ 时记为 0。这两个比值分别在什么情况下会是 $0/0$？


# %% slideshow={"slide_type": "fragment"}
def precision_recall(y, scores, t):
    """y (n,), scores (n,), t a number -> precision, recall"""
    ...  # your code here


exercises.check("precision_recall", precision_recall)

# %% [markdown] slideshow={"slide_type": "subslide"} english="4abc634d"
# **习题 2：所有阈值。** 让阈值从 $+\infty$ 开始下降，依次取遍各个不同的得分，先返回 ROC 曲线上各点的 FPR，再返回 TPR。若有 `k` 个不同的得分，两个数组的长度都是 `k + 1`。两类样本都存在。本题重在正确而不在速度，可以对每个阈值从头数一遍。


# %% slideshow={"slide_type": "fragment"}
def roc_points(y, scores):
    """y (n,), scores (n,) with k distinct values -> fpr (k + 1,), tpr (k + 1,)"""
    ...  # your code here


exercises.check("roc_points", roc_points)

# %% [markdown] slideshow={"slide_type": "notes"} english="ad86117d"
# 现在改用粗略的等级给这十名受检者打分，于是许多人得分并列。曲线画对之后，再换用 9.4 节累计人数的方法试试。只有一个等级时，检测不提供任何信息。你的曲线是否反映了这一点？

# %% slideshow={"slide_type": "subslide"}
exercises.compare("roc_points", roc_points)

# %% [markdown] slideshow={"slide_type": "subslide"} english="37edb3f0"
# **习题 3：不用阈值。** 不画曲线，直接由样本对求出 AUC，返回一个数。两类样本都存在。你能不用循环做到吗？


# %% slideshow={"slide_type": "fragment"}
def pairwise_auc(y, scores):
    """y (n,), scores (n,) -> a number"""
    ...  # your code here


exercises.check("pairwise_auc", pairwise_auc)

# %% [markdown] slideshow={"slide_type": "notes"} english="fc67fb86"
# 下图调用你的函数，求出上述每种等级数下的 AUC。只有一个等级时，AUC 应当是多少？

# %% slideshow={"slide_type": "subslide"}
exercises.compare("pairwise_auc", pairwise_auc)

# %% [markdown] slideshow={"slide_type": "slide"} english="899bd7a0"
# ## 9.9 真实数据：一次漏报抵十次误报
#
# 第 8 章的逻辑斯谛回归根据 30 项指标，给出乳腺肿瘤为恶性的概率。假设漏报一例癌症的代价相当于十次误报。下面的单元格用 569 个肿瘤中的一半训练模型（`train`），留下四分之一作验证集（`valid`），四分之一作测试集（`test`）。
#
# 1. 在验证集上选出代价最小的阈值。
# 2. 测试这个阈值，只测一次，报告漏报数、误报数和代价。作为对比，再对不依赖数据的两个阈值 ½ 和 $1/11$ 做同样的计算。
# 3. 向医院汇报时，应当用验证集上的代价，还是测试集上的代价？为什么？

# %% slideshow={"slide_type": "subslide"}
tumours = datasets.load("tumours")
X, malignant = tumours.drop(columns="malignant").to_numpy(), tumours["malignant"].to_numpy()
[(rest, test)] = validation.holdout(len(X), share=0.25, seed=0)
train, valid = rest[: -len(test)], rest[-len(test) :]  # the rows are shuffled already

model = pipeline.standardised(logistic.fit)(X[train], malignant[train])  # the default, λ = 1
p = logistic.sigmoid(model.scores(X))
print(f"{len(train)} to train, {len(valid)} to validate, {len(test)} to test")
print(f"validation AUC {metrics.auc(malignant[valid], p[valid]):.3f}")

# %% slideshow={"slide_type": "skip"}
# Your work goes here.

# %% [markdown] slideshow={"slide_type": "subslide"} english="fceb8dbf"
# <details><summary>参考解答：选择阈值</summary>
#
# ```python
# # The set-up, as in the cell above.
# tumours = datasets.load("tumours")
# X, malignant = tumours.drop(columns="malignant").to_numpy(), tumours["malignant"].to_numpy()
# [(rest, test)] = validation.holdout(len(X), share=0.25, seed=0)
# train, valid = rest[: -len(test)], rest[-len(test) :]
# model = pipeline.standardised(logistic.fit)(X[train], malignant[train])
# p = logistic.sigmoid(model.scores(X))
#
# found, false_alarms, thresholds = metrics.sweep(malignant[valid], p[valid])
# missed = found[-1] - found  # the lowest threshold finds every cancer
# costs = 10 * missed + false_alarms
# best = np.argmin(costs)
# print(f"threshold {thresholds[best]:.3f}, cost {costs[best]}")
# print(f"{missed[best]} of {found[-1]} cancers missed, {false_alarms[best]} false alarms")
# ```
#
# 输出：
#
# ```text
# threshold 0.051, cost 10
# 0 of 51 cancers missed, 10 false alarms
# ```
#
# 即 51 例癌症无一漏报，误报 10 次，代价（`cost`）为 10。
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"} english="d20fc26f"
# <details><summary>参考解答：测试</summary>
#
# ```python
# for name, t in {"chosen": thresholds[best], "1/2": 1 / 2, "1/11": 1 / 11}.items():
#     c = metrics.confusion(malignant[test], p[test] >= t)
#     print(f"{name:>6}: FN {c.fn}, FP {c.fp}, cost {10 * c.fn + c.fp}", end="; ")
#     print(f"recall {c.recall:.2f}, precision {c.precision:.2f}")
# ```
#
# 输出：
#
# ```text
# chosen: FN 0, FP 10, cost 10; recall 1.00, precision 0.85
#    1/2: FN 4, FP 0, cost 40; recall 0.93, precision 1.00
#   1/11: FN 0, FP 4, cost 4; recall 1.00, precision 0.93
# ```
#
# 所选阈值（`chosen`）在这 142 个肿瘤上的代价为 10。应当汇报的正是这个数，因为这些肿瘤没有参与阈值的选择。阈值取 ½ 时错误更少（4 个对 10 个），代价却是所选阈值的四倍。
#
# 这里表现最好的是公式给出的 $1/11$。改用它也可以，但那样一来，测试集就参与了选择，代价 4 也就不再是公正的估计了。
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"} english="54081c0b"
# <details><summary>参考解答：为什么不用验证集上的代价？</summary>
#
# 这一次它也是 10，但只是碰巧。为了考察**方法本身**，把数据随机打乱 100 次，重复整个过程。
#
# ```python
# results = []
# for seed in range(100):
#     [(rest, test)] = validation.holdout(len(X), share=0.25, seed=seed)
#     train, valid = rest[: -len(test)], rest[-len(test) :]
#     scores = pipeline.standardised(logistic.fit)(X[train], malignant[train]).scores(X)
#     found, false_alarms, thresholds = metrics.sweep(malignant[valid], scores[valid])
#     costs = 10 * (found[-1] - found) + false_alarms
#     c = metrics.confusion(malignant[test], scores[test] >= thresholds[costs.argmin()])
#     results.append([costs.min(), 10 * c.fn + c.fp])
# print("mean cost: validation {:.0f}, test {:.0f}".format(*np.mean(results, axis=0)))
# ```
#
# 输出：
#
# ```text
# mean cost: validation 11, test 22
# ```
#
# 搜索得到的阈值，正好卡在验证集中某例癌症的得分上，没有给得分稍低的新病例留下任何余地。所以平均而言，验证集上的代价过于乐观了。
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} english="ec100299"
# ## 本章小结
#
# - 准确率高达 99% 的检测仪也可能毫无用处。要分别统计漏报（FN）和误报（FP）。
# - **精确率**是 TP 除以判为正类的样本数，**召回率**（TPR）是 TP 除以正例数。两者都高，$F_1$ 才会高。**FPR** 是 FP 除以负例数。
# - 随着阈值下降，**ROC 曲线**从 $(0, 0)$ 走到 $(1, 1)$：遇到正例向上，遇到负例向右，两者并列时走斜线。
# - **AUC** 是正例排在负例前面的概率，并列时计一半。它评价的是得分的顺序，而不是某个阈值。
# - ROC 曲线与正例比例无关，精确率则不然：疾病罕见时，多数警报都可能是误报。
# - 根据两种错误的代价，在验证集上选择阈值，然后只测试一次。

# %% slideshow={"slide_type": "skip"}
exercises.progress("roc")

# %% [markdown] slideshow={"slide_type": "skip"} english="da0979ac"
# **延伸阅读。** 关于得分并列、代价和多类问题，见 Fawcett 的“An Introduction to ROC Analysis”（*Pattern Recognition Letters*，2006）。测得的 AUC 有多大的不确定性，见 Hanley 与 McNeil 的“The Meaning and Use of the Area under a Receiver Operating Characteristic (ROC) Curve”（*Radiology*，1982）。两种曲线的对应关系，见 Davis 与 Goadrich 的“The Relationship Between Precision-Recall and ROC Curves”（ICML，2006）。
#
# **上一章：** [8. 逻辑斯谛回归的正则化](08_regularised_logistic.ipynb)。**下一章：** [10. 感知机](10_perceptron.ipynb)，讨论每次只纠正一个错误，会不会有纠正完的时候。
#
# **术语表：** [本课程的全部术语](glossary.ipynb)。
