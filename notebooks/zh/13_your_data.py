# %% [markdown] slideshow={"slide_type": "slide"} english="fb810d48"
# # 13. 你自己的数据
#
# **换成你关心的数据，这些方法还管用吗？**
#
# 到目前为止，数据都是我们挑好的。现在请拿出你自己的数据：实验测量值、调查问卷、跑步记录，都可以。这样的数据难免有缺失和异常，也没有人知道标准答案。但有一点可以弄清楚：在从未见过的样本上，模型是否胜过简单的猜测。

# %% [markdown] slideshow={"slide_type": "subslide"} english="f4ec3237"
# 学完本章，你将能够：
#
# - 检查文件是否按你的本意读入，并说出哪些行、哪些列没有采用；
# - 用最小二乘法和岭回归预测数值，并解读残差；
# - 用逻辑斯谛回归做二分类，并选择阈值；
# - 用自己的代码把这一切重做一遍。
#
# 约需 45 分钟。需要先学第 1 章和第 5 至 9 章。手头没有表格的话，可以用课程自带的。

# %% [markdown] slideshow={"slide_type": "skip"} english="574c2800"
# 选择菜单 **运行 ▸ 运行所有单元格**，只需一次，此后所有结果都会随你的选择自动更新。再次运行下一个单元格，就会回到企鹅数据，从头开始。若想一开始就用自己的文件，可写成 `Workbench("my_table.csv")`。

# %% slideshow={"slide_type": "skip"}
import course_lib
from course_lib.figures import your_data as figures
from course_lib.own_data.workbench import Workbench

course_lib.setup("zh")
mine = Workbench()

# %% [markdown] slideshow={"slide_type": "slide"} english="50d8d308"
# ## 13.1 选择表格
#
# 准备一个 CSV、TSV 或 xlsx 文件，每行一个样本，每列一个变量，最多 250,000 行、200 列、500 MB。可以上传文件，也可以输入路径后按回车键。上传的文件会复制到本笔记本旁边的 `uploads` 文件夹中，如有重名则另取新名。
#
# 我们先用南极洲 344 只企鹅的数据（`penguins`）。请先用它读完本章，再回到这里。

# %% slideshow={"slide_type": "subslide"}
mine.table

# %% [markdown] slideshow={"slide_type": "subslide"} english="e05564fa"
# 文件本身不会说明该怎样读取，所以面板只能推测，并把推测的结果告诉你。**拟合之前，务必先看看前几行。** 对于你自己的文件，每一项推测都可以手动更改。
#
# | 如果看到 | 就修改 |
# |:--|:--|
# | 乱码 | **编码**（encoding），即把文件的字节转换为字符的规则 |
# | 本该是列名的地方出现了标题或数据 | **表头行**（header row），即列名所在的行；没有则填 0 |
# | 3,5 这样的数被当成了文本 | **小数点符号**（decimal mark） |
# | 读到的不是工作簿中想要的那张表 | **工作表**（sheet） |
#
# 文件的读法有歧义时，面板会向你询问。如果它建议 `header=2` 或 `decimal=","`，就把这个值填入对应的“表头行”或“小数点符号”一栏。
#
# `3 kg`、`5%`、`€12` 这样的单元格仍按文本处理，请把单位移到列名中。修改文件后，要重新上传；如果是通过路径打开的，点击“重新读取”即可。

# %% [markdown] slideshow={"slide_type": "slide"} english="3e879cd9"
# ## 13.2 预测数值
#
# **目标值**（target）是要预测的那一列，**特征**（feature）是用来做预测的各列。（如果目标值只有两个类别，请直接看 13.3 节。）起初，其余各列都处于选中状态；按住 Ctrl（Mac 上是 ⌘）再点击，可以取消或添加某一列。只保留**在得知目标值之前就能知道**的特征，否则就是数据泄漏。行号、ID 之类的编号也要去掉。
#
# 然后读一读面板给出的说明。在用到的各列中，某一行只要有一个缺失值，整行就会被舍弃，所以一个缺失很多的特征，就可能让大半张表作废。而且，如果缺失并非偶然，剩下的样本就不再有代表性。
#
# 对于企鹅数据，默认预测体重（`body_mass_g`，单位为克）。

# %% slideshow={"slide_type": "subslide"}
mine.number

# %% [markdown] slideshow={"slide_type": "subslide"} english="5c62fa51"
# 评估按第 6 章的流程进行。先封存五分之一的样本作为测试集，再在其余样本上用 5 折交叉验证选择岭回归的 $\lambda$。每一折都只根据本折的训练样本，重新对特征做标准化。
#
# 评估指标是**均方根误差**（root mean squared error，RMSE）$\sqrt{\mathrm{RSS}/n}$，它表示预测误差的大小，单位与目标值相同。**基线**（baseline）不看特征，总是以训练样本的均值作为预测值。

# %% slideshow={"slide_type": "fragment"}
mine.number.scores()

# %% [markdown] slideshow={"slide_type": "subslide"} english="18e17d89"
# 这张表先竖着看：模型在留出的样本上如果胜不过基线，就没有学到任何有用的东西。再横着看：训练误差如果远低于另外两个误差，就是过拟合。$\lambda$ 是根据交叉验证误差选出的，所以岭回归的这项误差略偏乐观，报告结果时应该用测试误差。不过测试集较小时，测试误差受运气影响，可能明显偏高或偏低。
#
# > **注意。** 如果试了许多组特征，再留下测试误差最小的一组，那就不能算测试了。另外，划分前会打乱样本，只有各样本相互独立，这样做才合理。如果数据是按时间顺序记录的，或者同一个人占了好几行，评估结果就会过于乐观（6.9 节）。

# %% [markdown] slideshow={"slide_type": "slide"} english="791fa523"
# ### 最小二乘法在哪里预测不准？
#
# 单凭一个数，看不出模型是**怎样**出错的，从残差却看得出来。下图中，每个样本的预测值都由其余四折拟合的模型给出。右图把样本按“预测结果”或某个特征排序。**局部均值**（local mean）是相邻样本残差的平均；误差带的宽度，恰好能覆盖你所选比例的样本。

# %% slideshow={"slide_type": "subslide"}
mine.number.follow(figures.residuals)

# %% [markdown] slideshow={"slide_type": "subslide"} english="b3b9f7bb"
# **动手试，留心看。**
#
# 1. 依次按各个特征排序。如果局部均值的连线是弯的，说明模型还缺少某些东西，比如平方项、对数项或分组信息。在企鹅数据中，局部均值在预测值的两端都偏高，这是因为三种企鹅共用了同一个线性模型。
# 2. 散点是否越往右越分散？如果是，说明数值越大越难预测，对目标值取对数也许更适合线性模型。
# 3. 先点击“典型误差”，再点击“最大误差”。如果后者是前者的几十倍，就查一查文件里是否有差错，例如用 −999 表示“未知”。

# %% [markdown] slideshow={"slide_type": "slide"} english="38de7825"
# ### 加上罚项有用吗？
#
# 当特征很多或近似共线，而样本又少时，岭回归才显出优势。下图中的权值已经过标准化，表示相应特征每增加一个标准差（SD），预测值变化多少。

# %% slideshow={"slide_type": "subslide"}
mine.number.follow(figures.ridge_path)

# %% [markdown] slideshow={"slide_type": "subslide"} english="773fefe6"
# **动手试，留心看。**
#
# 1. 把圆环拖到误差最低处，再点击“交叉验证的选择”。如果曲线像企鹅数据这样没有低谷，说明最小二乘法已经够好了。
# 2. 点击“极大的惩罚系数”。权值都趋于零，模型退化为基线。
# 3. 在列表中逐个选择特征，看看有没有权值中途变号，企鹅的 `bill_depth_mm`（喙高）就是一例。这样的特征与其他特征相关，所以不要过度解读其权值的正负号。

# %% [markdown] slideshow={"slide_type": "subslide"} english="6ce3791f"
# 评估完成之后，就不必再留出样本了：上面的岭迹和下面的权值，都是用全部样本拟合的。它们描述的是预测关系，不能证明因果关系。

# %% slideshow={"slide_type": "fragment"}
mine.number.weights()

# %% [markdown] slideshow={"slide_type": "slide"} english="e828859c"
# ## 13.3 预测类别
#
# 任何恰有两种取值的列都可以作为目标值，例如是与否、0 与 1、雄与雌。把你想找出的那一类设为**正类**（positive class）。如果有三类或更多，请在文件中添加一列，区分某一类与其余各类。对于企鹅数据，默认预测性别 `sex`（`male` 为雄，`female` 为雌）。

# %% slideshow={"slide_type": "fragment"}
mine.classes

# %% [markdown] slideshow={"slide_type": "subslide"} english="a5d1c4c1"
# 模型是逻辑斯谛回归，特征经过标准化，并取 $\lambda = 1$，这样即使两类线性可分，最优解也存在。由于不需要调参，全部样本都可以用上：把样本分层划分为 5 折，每个样本的概率由其余四折拟合的模型给出。
#
# 基线给所有样本相同的概率，即正例比例，因而总是预测为较多的那一类。要看的是：模型的 AUC 和准确率是否高于基线，对数损失是否低于基线。如果某一类很少见，准确率就说明不了什么。

# %% slideshow={"slide_type": "fragment"}
mine.classes.scores()

# %% [markdown] slideshow={"slide_type": "subslide"} english="8372002f"
# **先猜一猜。** 把另一类设为正类，并重新拟合模型。AUC 会怎样变化？
#
# <details><summary>变成 1 − AUC。</summary>
#
# 如果只对调标记而得分不变，确实如此。但重新拟合时，模型学的是新的标记。每个得分会因此怎样变化？
#
# </details>
# <details><summary>取决于哪一类更少见。</summary>
#
# 受此影响的是精确率。AUC 统计的是两类各取一个样本组成的样本对，而这些样本对与原来完全相同。
#
# </details>
# <details><summary>保持不变。</summary>
#
# 正确。每个权值都变号，所以标记对调的同时，排序也颠倒了，原来顺序正确的样本对现在依然正确。精确率和召回率则会改变，因为它们描述的已是另一类。在面板中对调两类，亲自看一看。
#
# </details>

# %% slideshow={"slide_type": "slide"}
mine.classes.follow(figures.threshold)

# %% [markdown] slideshow={"slide_type": "subslide"} english="206de0c5"
# **动手试，留心看。**
#
# 1. 观察两个直方图重叠的部分。任何阈值都分不开这些样本，只能靠更好的模型或更好的特征。
# 2. 点击“尽量少漏报”，此时至少能找出 95% 的正例。精确率为此付出了多大代价？再点击“尽量少误报”，看看召回率的代价。
# 3. 想一想一次漏报抵得上几次误报，设为 $k$ 次，然后像第 9 章那样试取 $t = 1/(1 + k)$。如果改为直接在这幅图上搜寻最优阈值，得到的各项计数会略偏乐观。
# 4. AUC 接近 1 吗？先别急着高兴，应当有所怀疑。看看下表中权值是否都集中在一个特征上，再想想这个特征是不是在得知答案**之后**才记录的。

# %% [markdown] slideshow={"slide_type": "subslide"} english="e5d0eebb"
# 下面的权值是用全部样本拟合的。每个权值表示：其他特征不变时，相应特征每增加一个标准差，正类的对数几率变化多少。

# %% slideshow={"slide_type": "fragment"}
mine.classes.weights()

# %% [markdown] slideshow={"slide_type": "slide"} english="46bca9e4"
# ## 13.4 从面板到代码
#
# 这些面板所做的事，你都已经学过。下面的代码是根据你的表格和选择生成的，算出的结果与面板相同。点击代码，复制到新的单元格中，然后随意修改：添加平方项特征，用 `pandas.get_dummies` 把文本列转换成若干取值为 0 或 1 的列，或者用同样的划分评估别的模型。第一段预测数值，第二段预测类别。

# %% slideshow={"slide_type": "subslide"}
mine.number.code()

# %% slideshow={"slide_type": "subslide"}
mine.classes.code()

# %% slideshow={"slide_type": "skip"}
# Your work goes here.

# %% [markdown] slideshow={"slide_type": "slide"} english="60cac64d"
# ## 本章小结
#
# - 拟合之前先看表格，弄清哪些行、哪些列没有采用。
# - 在留出的样本上评估，标准化要在各折内部进行，并且始终与基线对照。
# - 从残差可以看出模型缺少什么，从岭迹可以看出哪些权值不可信。
# - 选择阈值就是权衡代价，这个决定要由你来做。
# - 结果好得出奇时，查一查是否有数据泄漏。

# %% [markdown] slideshow={"slide_type": "skip"} english="7a65431e"
# **延伸阅读。** 怎样整理表格才便于程序读取，见 Broman 和 Woo 的“Data Organization in Spreadsheets”（*The American Statistician*，2018）。关于数据泄漏，见 Kaufman、Rosset 和 Perlich 的“Leakage in Data Mining”（KDD，2011）。舍弃含缺失值的行有什么后果，还有哪些别的办法，见 Van Buuren 的 *Flexible Imputation of Missing Data* 第 1 章。
#
# **上一章：** [12. 多层感知机与反向传播](12_mlp.ipynb)。本课程到此结束。
#
# **术语表：** [本课程的全部术语](glossary.ipynb)。
